"""The Bot API's methods, as far as the bot uses them. Each runs with `changed` held."""

import itertools
import math
import re
import threading
import time
from collections import defaultdict, deque

from tests.standin import markup
from tests.standin.chats import BOT
from tests.standin.errors import ApiError, ViolationError, bad_request, too_many_requests

DOWNLOAD_LIMIT = 20 * 2**20
PHOTO_LIMIT = 10 * 2**20
DELETABLE_SECONDS = 48 * 3600
"""A bot's own messages can be edited at any age."""
MENUS_BEFORE_429 = 40
"""Telegram gives no figure. It is reported after a few restarts that each set every menu."""


class BotApi:
    def __init__(self, *, privacy_mode, flood_limits):
        self.privacy_mode = privacy_mode
        self.flood_limits = flood_limits
        self.changed = threading.Condition()
        self.chats = {}
        self.files = {}
        self.updates = deque()
        """Those not yet confirmed."""
        self.update_ids = itertools.count(700_000)
        self.answers = {}
        """For each press, the bot's answer, or None while it is awaited."""
        self.inline_answers = {}
        """The same for each inline query, though one may go unanswered for good."""
        self.menus = {}
        self.translated_menus = defaultdict(dict)
        self.descriptions = {}
        self.chat_actions = []
        self.webhook = None
        self.now = time.time
        """The clock that dates messages; a test may replace it."""
        self._poll = None
        self._menus_set = 0
        self._sent_at = defaultdict(lambda: deque(maxlen=30))

    def get_me(self):
        return BOT | {"can_join_groups": True, "can_read_all_group_messages": not self.privacy_mode}

    def get_updates(self, allowed_updates, offset=0, limit=100, timeout=0):
        if self.webhook:
            raise ApiError(409, "Conflict: can't use getUpdates method while webhook is active")
        while self.updates and self.updates[0]["update_id"] < offset:
            self.updates.popleft()

        def waiting():
            wanted = (update for update in self.updates if update["update_id"] >= offset)
            return list(itertools.islice(wanted, limit))

        self._poll = poll = object()
        self.changed.notify_all()
        self.changed.wait_for(
            lambda: waiting() or self.webhook or self._poll is not poll, min(timeout, 50)
        )
        if self.webhook:
            raise ApiError(409, "Conflict: terminated by setWebhook request")
        if self._poll is not poll:
            raise ApiError(409, "Conflict: terminated by other getUpdates request")
        return waiting()

    def set_webhook(self, url, secret_token, allowed_updates, max_connections=40):
        if not re.fullmatch(r"[\w-]{1,256}", secret_token, re.ASCII):
            raise ViolationError("secret token contains unallowed characters")
        with self.changed:  # A test may call this too.
            self.webhook = {"url": url, "secret_token": secret_token}
            self.changed.notify_all()
        return True

    def send_chat_action(self, chat_id, action, message_thread_id=None):
        # In a forum it shows only in the topic that is named, and General must be named too.
        if message_thread_id or not self._chat(chat_id).is_forum:
            self.chat_actions.append((chat_id, action, message_thread_id))
        return True

    def get_webhook_info(self):
        url = self.webhook["url"] if self.webhook else ""
        waiting = len(self.updates)
        return {"url": url, "has_custom_certificate": False, "pending_update_count": waiting}

    def delete_webhook(self):
        self.webhook = None
        return True

    def get_my_commands(self, scope=None, language_code=None):
        menus = self.translated_menus[language_code] if language_code else self.menus
        menu = menus.get(scope["type"] if scope else "default", {})
        return [{"command": name, "description": text} for name, text in menu.items()]

    def set_my_commands(self, commands, scope=None, language_code=None):
        self._menus_set += 1
        if self._menus_set > MENUS_BEFORE_429:
            raise too_many_requests(600)
        for entry in commands:
            if not re.fullmatch("[a-z0-9_]{1,32}", entry["command"]):
                raise ViolationError(f"BOT_COMMAND_INVALID: {entry}")
            if not 1 <= len(entry["description"]) <= 256:
                raise ViolationError(f"BOT_COMMAND_DESCRIPTION_INVALID: {entry}")
        menus = self.translated_menus[language_code] if language_code else self.menus
        menus[scope["type"] if scope else "default"] = {
            entry["command"]: entry["description"] for entry in commands
        }
        return True

    def get_my_description(self, language_code=None):
        return {"description": self.descriptions.get(("long", language_code), "")}

    def get_my_short_description(self, language_code=None):
        return {"short_description": self.descriptions.get(("short", language_code), "")}

    def set_my_description(self, description="", language_code=None):
        return self._describe(("long", language_code), description, 512)

    def set_my_short_description(self, short_description="", language_code=None):
        return self._describe(("short", language_code), short_description, 120)

    def _describe(self, key, text, limit):
        if len(text) > limit:
            raise ViolationError(f"a description is over {limit} characters: {text}")
        self.descriptions[key] = text
        if not text:
            del self.descriptions[key]
        return True

    def description_for(self, kind, language):
        """What a speaker of the language sees: its own description hides the default."""
        return self.descriptions.get((kind, language)) or self.descriptions.get((kind, None))

    def send_message(self, text, parse_mode, link_preview_options, reply_markup=None, **where):
        return self._send(_content(text, reply_markup, markup.TEXT_LIMIT), **where)

    def send_photo(self, photo, caption, parse_mode, reply_markup=None, **where):
        content = _content(caption, reply_markup, markup.CAPTION_LIMIT)
        return self._send(content | self._picture(photo), **where)

    def send_document(self, document, caption, parse_mode, reply_markup=None, **where):
        content = _content(caption, reply_markup, markup.CAPTION_LIMIT)
        content |= {"upload": document, "extra": {"document": self.keep_file(document)}}
        return self._send(content, **where)

    def edit_message_text(self, text, parse_mode, link_preview_options, reply_markup=None, **which):
        post = self._own_post(**which)
        if post.has_caption:
            raise bad_request("there is no text in the message to edit")
        return self._edit(post, _content(text, reply_markup, markup.TEXT_LIMIT))

    def edit_message_media(self, media, reply_markup=None, **rest):
        picture = self._picture(rest.pop(media["media"].removeprefix("attach://")))
        content = _content(media["caption"], reply_markup, markup.CAPTION_LIMIT)
        return self._edit(self._own_post(**rest), content | picture)

    def delete_message(self, chat_id, message_id):
        chat = self._chat(chat_id)
        post = chat.find(message_id, "delete")
        if self.now() - post.date >= DELETABLE_SECONDS:
            raise bad_request("message can't be deleted for everyone")
        if chat.is_group and post.author != BOT and not chat.bot_can_delete:
            raise bad_request("message can't be deleted")
        post.deleted = True
        return True

    def set_message_reaction(self, chat_id, message_id, reaction=()):
        post = self._chat(chat_id).find(message_id, "react")
        post.reaction = reaction[0]["emoji"] if reaction else None
        return True

    def answer_callback_query(self, callback_query_id, text="", show_alert=False):
        if len(text) > 200:
            raise ViolationError("MESSAGE_TOO_LONG")
        if self.answers.get(callback_query_id, "unknown") is not None:
            raise ViolationError("query is too old or was answered already")
        self.answers[callback_query_id] = {"text": text, "alert": show_alert}
        return True

    def answer_inline_query(
        self, inline_query_id, results, cache_time=300, is_personal=False, button=None
    ):
        if self.inline_answers.get(inline_query_id, "unknown") is not None:
            raise bad_request(
                "query is too old and response timeout expired or query ID is invalid"
            )
        if len(results) > 50 or len({result["id"] for result in results}) < len(results):
            raise ViolationError("RESULTS_TOO_MUCH or RESULT_ID_DUPLICATE")
        if button and not re.fullmatch(r"[\w-]{1,64}", button["start_parameter"], re.ASCII):
            raise ViolationError("unallowed characters in start_parameter are used")
        for result in results:
            if not result["title"].strip() or not 1 <= len(result["id"].encode()) <= 64:
                raise ViolationError(f"ARTICLE_TITLE_EMPTY or RESULT_ID_INVALID: {result}")
            posted = result["input_message_content"]["message_text"]
            result["posted"] = _content(posted, result.get("reply_markup"), markup.TEXT_LIMIT)
        self.inline_answers[inline_query_id] = {
            "results": results,
            "button": button and button["text"],
            "cache_time": cache_time,
            "is_personal": is_personal,
        }
        return True

    def get_chat_member(self, chat_id, user_id):
        user = _user(user_id)
        chat = self._chat(chat_id)
        if chat.hides_members and user != BOT and chat.members.get(BOT["id"]) != "administrator":
            raise bad_request("CHAT_ADMIN_REQUIRED")
        return chat.member_json(user)

    def get_chat_administrators(self, chat_id):
        chat = self._chat(chat_id)
        admins = (member for member, status in chat.members.items() if status == "administrator")
        return [chat.member_json(_user(member)) for member in admins]

    def get_file(self, file_id):
        if file_id not in self.files:
            raise bad_request("invalid file_id")
        if len(self.files[file_id]) > DOWNLOAD_LIMIT:
            raise bad_request("file is too big")
        return {"file_id": file_id, "file_unique_id": file_id, "file_path": f"files/{file_id}"}

    def keep_file(self, content):
        file_id = f"file{len(self.files)}"
        self.files[file_id] = content
        return {"file_id": file_id, "file_unique_id": file_id, "file_size": len(content)}

    def _picture(self, content):
        if len(content) > PHOTO_LIMIT or not content.startswith((b"\x89PNG", b"\xff\xd8")):
            raise bad_request("IMAGE_PROCESS_FAILED")
        size = {"file_id": "upload", "file_unique_id": "upload", "width": 800, "height": 800}
        return {"upload": content, "extra": {"photo": [size]}}

    def _chat(self, chat_id):
        if chat_id not in self.chats:
            raise bad_request("chat not found")
        self.chats[chat_id].check_access()
        return self.chats[chat_id]

    def _own_post(self, chat_id, message_id):
        post = self._chat(chat_id).find(message_id, "edit")
        if post.author != BOT:
            raise bad_request("message can't be edited")
        return post

    def _send(self, content, chat_id, message_thread_id=None, reply_parameters=None):
        chat = self._chat(chat_id)
        if message_thread_id is not None and message_thread_id not in chat.topics:
            raise bad_request("message thread not found")
        if not chat.is_writable:
            raise bad_request("have no write access to the chat")
        if message_thread_id in chat.closed_topics:
            raise bad_request("TOPIC_CLOSED")
        if chat.is_group and any("web_app" in each for row in content["keyboard"] for each in row):
            raise ViolationError("BUTTON_TYPE_INVALID: a web_app button is for private chats")
        if reply_parameters:
            try:
                content["reply_to"] = chat.find(reply_parameters["message_id"], "be replied")
            except ApiError:
                if not reply_parameters.get("allow_sending_without_reply"):
                    raise
        self._spend_allowance(chat)
        post = chat.add(BOT, int(self.now()), topic=message_thread_id, **content)
        chat.changes.append(post)
        return post.as_json()

    def _edit(self, post, content):
        if all(getattr(post, name) == value for name, value in content.items()):
            raise bad_request("message is not modified: specified new message content is the same")
        self._spend_allowance(post.chat)
        vars(post).update(content)
        post.chat.changes.append(post)
        return post.as_json()

    def _spend_allowance(self, chat):
        if not self.flood_limits:
            return
        now = time.monotonic()
        limits = [(chat.id, 1, 1), ("all", 30, 1)] + [(chat.id, 20, 60)] * chat.is_group
        for key, count, seconds in limits:
            times = self._sent_at[key]
            if len(times) >= count and now < times[-count] + seconds:
                raise too_many_requests(math.ceil(times[-count] + seconds - now))
        self._sent_at[chat.id].append(now)
        self._sent_at["all"].append(now)


def _user(user_id):
    return BOT if user_id == BOT["id"] else {"id": user_id, "is_bot": False, "first_name": "?"}


def _content(source, reply_markup, limit):
    text, entities = markup.parse_html(source, limit)
    if not text.strip():
        raise ViolationError("message text is empty")
    return {"text": text, "entities": entities, "keyboard": markup.check_keyboard(reply_markup)}
