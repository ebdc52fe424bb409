"""What people say besides rows, and what they mean by it.

Each message lists phrases between bars. A translation gives as many as its language has, and
English is understood beside them. Case, accents and punctuation don't matter.

    is/are      either word             {word}      any word
    (the)       may be left out         {letter}    any letter
    vowel*      with any ending         {number}    any number
    *           any words, or none      {guess}     a word long enough to play

A clue can't be unseen, so no phrase begins with `*`: it would swallow a "don't".
"""

from enum import Enum, auto

from bot.locales import N_


class Meaning(Enum):
    SOLVED = auto()
    LOST = auto()
    ANSWER = auto()
    THANKS = auto()
    GREETING = auto()
    SMALL_TALK = auto()
    FILLER = auto()
    # Of two requests in one message, the one that is first here is answered.
    STARTING = auto()
    ENDING = auto()
    WITH = auto()
    WITHOUT = auto()
    USED = auto()
    IS_A_WORD = auto()
    DEFINE = auto()
    FITS = auto()
    VOWEL_FIRST = auto()
    VOWEL_LAST = auto()
    VOWELS = auto()
    REPEATS = auto()
    FIRST_LETTER = auto()
    LAST_LETTER = auto()
    COUNT = auto()
    LIST = auto()
    WHY = auto()
    ADVICE = auto()
    CLUE = auto()
    UNDO = auto()
    NEW_BOARD = auto()
    PLAY = auto()
    REVIEW = auto()
    STATS = auto()
    SETTINGS = auto()
    HELP = auto()


ENDINGS = frozenset({Meaning.SOLVED, Meaning.LOST, Meaning.ANSWER})
COURTESIES = frozenset({Meaning.THANKS, Meaning.GREETING, Meaning.SMALL_TALK})
SEARCHES = frozenset({Meaning.STARTING, Meaning.ENDING, Meaning.WITH, Meaning.WITHOUT})
REQUESTS = tuple(each for each in Meaning if each not in {*ENDINGS, *COURTESIES, Meaning.FILLER})

PHRASES = {
    Meaning.SOLVED: N_(
        "got it|i got it|solved|solved it|i solved it|i won|won|i did it|did it|found it|"
        "i found it|nailed it|that was it|that's it|that worked|it worked|all green|"
        "got it in {number}|i got it in {number}|solved in {number}|solved it in {number}|"
        "i solved it in {number}|won in {number}|i won in {number}|done in {number}|"
        "got it with {word}|solved with {word}|solved it with {word}"
    ),
    Meaning.LOST: N_("i lost|lost|lost it|i failed|failed|out of guesses|ran out of guesses"),
    Meaning.ANSWER: N_(
        "it was {word}|it's {word}|it is {word}|the word was {word}|the word is {word}|"
        "the answer was {word}|the answer is {word}|answer was {word}|{word} it is|{word} was it|"
        "{word} was the word|{word} was the answer"
    ),
    Meaning.THANKS: N_("thanks|thank you|thank u|thankyou|thanx|thx|ty|tysm|cheers|many thanks|ta"),
    Meaning.GREETING: N_(
        "hi|hello|hey|hiya|howdy|yo|good morning|morning|good afternoon|good evening"
    ),
    Meaning.SMALL_TALK: N_(
        "ok|okay|k|kk|yes|yeah|yep|yay|no|nope|sure|cool|nice|nice one|great|good|good bot|perfect|"
        "awesome|amazing|brilliant|wow|oh|ah|ugh|oops|phew|hmm|lol|haha|hahaha|gg|good game|"
        "done|well done|finally|i see|will do|never mind|sorry|bye|goodbye|good night|see you|"
        "see you tomorrow|how are you|that was hard|that was easy|that was close|that was fun"
    ),
    Meaning.FILLER: N_(
        "please/pls/plz/so/and/but/now/then/just/um/bot/today/again/also|"
        "can/could/would/will you/u|do you/u know|tell/give/show me/us|show/list/find|i wonder|"
        "i need/want (to) (know)|if|how many|what|"
        "(what/which) (are) (there) (is) (all/some/any/a) (the) ({number}) (five) (letter) "
        "word/words (are) (there) (that/which)|in it/them"
    ),
    Meaning.STARTING: N_(
        "(does) (it) (the) (word) start*/begin* with/in (the) (letter/letters) (a/an) {word}"
    ),
    Meaning.ENDING: N_(
        "(does) (it) (the) (word) end/ends/ending/finish* with/in/on (the) (letter/letters) "
        "(a/an) {word}"
    ),
    Meaning.WITH: N_(
        "with/has/have/contain*/using (the) (letter/letters) {letter} (and) ({letter}) (and) "
        "({letter})|with/has/have/contain* a/an {letter}|"
        "with/has/have/contain* a/an {letter} and a/an {letter}|contain* {word}|"
        "word/words with {word}|is there a/an {letter}|"
        "does it have/contain (a/an) (the) (letter) {letter}"
    ),
    Meaning.WITHOUT: N_(
        "(with) without/no/not/excluding (an) {letter} (or/and) ({letter}) (or/and) ({letter})|"
        "without a {letter}"
    ),
    Meaning.USED: N_(
        "has/was/is (the) (word) {guess} (already/ever) (been) (already) used/played/done *|"
        "has {guess} (already/ever) been/come/appeared *|did {guess} (already/ever) come/appear *|"
        "was {guess} (already/ever) a/an/the *|is {guess} a/an past/previous/old *|"
        "have/did/has they/we/nyt/wordle (already/ever) use/used/had/have/done {guess} *|"
        "when was {guess} (last) (used)|when was {guess} the/a/an *|used {guess}|"
        "{guess} (been) (already) used (before/yet/already)"
    ),
    Meaning.IS_A_WORD: N_(
        "is {guess} (even/really/actually) a/an (real/valid/legal/proper/actual/english/wordle) "
        "word *|is {guess} (a/an) valid/allowed/accept*/legal/real/playable *|"
        "is {guess} in/on the/your * list/dictionary/wordlist|does {guess} exist/count *|"
        "{guess} (is) a (real/valid) word|can i play/use/guess {guess}|"
        "does/will wordle/it accept/allow/take {guess}|is it/that/this a (real/valid) word"
    ),
    Meaning.DEFINE: N_(
        "what does/do (the) (word) {guess} (even) mean/means *|what {guess} means|"
        "whats {guess} mean|what does it/that/this (word) (even) mean|define {guess}|"
        "(what/whats) (is) (the) meaning/definition (of) (the) (word) {guess}|"
        "{guess} meaning/definition|what is a/an {guess}|whats a/an {guess}"
    ),
    Meaning.FITS: N_(
        "could/can/might/is it (be) {guess}|could/can/is the word/answer (be) {guess}|"
        "does/would {guess} (still) fit/work|is {guess} (still) possible/it|is {guess} the answer"
    ),
    Meaning.VOWEL_FIRST: N_(
        "(does) (it/the/todays) (word/answer) start*/begin* with a vowel/consonant *|"
        "is the/its first letter a vowel/consonant *"
    ),
    Meaning.VOWEL_LAST: N_(
        "(does) (it/the/todays) (word/answer) end/ends/finish* with/in/on a vowel/consonant *|"
        "is the/its last letter a vowel/consonant *"
    ),
    Meaning.VOWELS: N_(
        "how many/much (different) vowel*/vowl* *|(what/whats) (is) (the) number of vowels *|"
        "any/which/what (other/more) vowel* *|is/are there * vowel* *|"
        "does/has it/the/todays * vowel* *|({number}) vowel* (count/hint/clue)"
    ),
    Meaning.REPEATS: N_(
        "is/are/does/do/has/any/can * double*/repeat*/duplicate*/twice/once *|"
        "double*/repeat*/duplicate* letter* *|doubles/repeats/duplicates|"
        "is/are * letter* * different/unique/same *|does/is/are * same letter* *"
    ),
    Meaning.FIRST_LETTER: N_(
        "(what/whats) (is) (the/its/todays) first/1st/starting letter *|"
        "what/which (letter) does/do it/the/todays (word/answer) start/begin *|"
        "what/which letter (is/comes) first|how does it start/begin|what it starts/begins with"
    ),
    Meaning.LAST_LETTER: N_(
        "(what/whats) (is) (the/its/todays) last/final/ending letter *|"
        "what/which (letter) does/do it/the/todays (word/answer) end/finish *|"
        "what/which letter (is/comes) last|how does it end|what it ends with/in"
    ),
    Meaning.COUNT: N_(
        "how many (more) (possible/likely) word*/answer*/option*/possib*/candidate*/choice* *|"
        "how many (are) (there) (more)|how many * left/remain*/fit *|"
        "words/options left/remaining|"
        "how close am i *|am i (getting) close|number of words *"
    ),
    Meaning.LIST: N_(
        "what/which (words/ones/options) (are/is) (still) left/remain*/possible/fit/fits *|"
        "whats left|what/which (else/word*) could/can/might it be|"
        "what are my/the option*/possib*/choices/remaining/likely *|"
        "(all) (the) possible/remaining words/answers/options|(the/my) options/possibilities|"
        "list/show (me) them/words/all (all)|list/show (me) (all) the words|all the words"
    ),
    Meaning.WHY: N_(
        "why|why that/this (word/guess/one)|why (not) {guess}|how come|explain (that/why)|"
        "why did/do/would you pick/choose/suggest *|"
        "what/how about {guess}|is {guess} (a/an) (any) good/better/bad/ok/okay/smart *|"
        "should i play/try/guess/use {guess}|should i start/open/go with {guess}|"
        "what if i play/try/guess {guess}|rate {guess}"
    ),
    Meaning.ADVICE: N_(
        "what/which (word/opener) should/shall i/we/my/be (play/try/guess/use/start/open/go) *|"
        "what/which (word) do/can/would i/you "
        "start/begin/open/play/try/guess/use/put/pick/do/go/suggest/recommend *|"
        "what/which (word) to start/play/try/guess *|what/whats/which * opener*/starter* *|"
        "(what/whats/which) (is/are/would) (be) (the/a/my/your/some) good/best/next/first/favo* "
        "(next/first/starting/opening/start) word*/guess*/move/opener*/starter* *|"
        "(a/an) opener/starter/suggestion*/advice|(a) starting/opening word*|"
        "what/whats (is) next/now|now what|where/how do/should i start/begin|"
        "any idea*/suggestion*|suggest/recommend (me) (a/an) (word/guess/opener/something)"
    ),
    Meaning.CLUE: N_(
        "(can/could/may) (i) (have/get) (a/an/another/any/one/some) (more/small/little/bigger) "
        "hint*/clue*/nudge/tip|i'm/am (so/really/totally) stuck|i am stuck|stuck|"
        "(i) (have) no idea|"
        "(what/whats) (is/was) the/todays answer/solution|what/whats (is) the/todays word/wordle|"
        "tell/give me the/todays word|a/another letter"
    ),
    Meaning.UNDO: N_("undo (that/it)|go back|take that/it back|undo/delete/remove the/my last *"),
    Meaning.NEW_BOARD: N_(
        "(start) (a) new board/puzzle|start over/again|clear/reset (the/my) board"
    ),
    Meaning.PLAY: N_(
        "lets play *|(can/shall/wanna) (i/we) play (a) (game)|(start) (a) new/another game"
    ),
    Meaning.REVIEW: N_(
        "how (well) did i do/play *|how was that/my (game)|was i/that (just) luck*|"
        "review/rate/analyse/analyze my/the/that (last) game|review|could i have done better"
    ),
    Meaning.STATS: N_(
        "how (well) am i doing *|how i'm doing|how good am i|how have i been doing *|"
        "(what/whats/how/hows) (is/are) my (current/best/longest) "
        "stat*/streak/record/average/score*/win *|"
        "stats/statistics/streak|how many (games/times) have/did i *|how long is my streak"
    ),
    Meaning.SETTINGS: N_(
        "settings|(how) (do/can) (i) change/set/switch/turn/enable/disable * "
        "language/mode/zone/timezone/contrast/settings *|hard mode (on/off)|no hint*/spoiler*"
    ),
    Meaning.HELP: N_(
        "help (me)|how does this/it work *|what (else) can you do|what do you do|who/what are you|"
        "what is this/wordle|how do/can i play/use/enter/send/type *|how to play/use *|"
        "what does/do (the) green/yellow/grey/gray/colo*/g/y/dot* (square*/tile*) mean|"
        "(what) (are) (the) rules/instructions/commands"
    ),
}
