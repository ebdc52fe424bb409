/** The person's settings, and the language and contrast that follow from them. */

import { Refusal, request } from "./api.js";
import { app } from "./app.js";
import { speak } from "./i18n.js";
import { initData } from "./telegram.js";
import { setHighContrast } from "./theme.js";

/** @import {Person} from "./types.js" */

let spoken = "en";

export async function loadPerson() {
  try {
    await adopt(await request("GET", "api/person"));
  } catch (error) {
    if (app.person.ui_language || !(error instanceof Refusal)) throw error;
    app.refusal = error.message;
    await learn(appLanguage()); // Even someone who is turned away is told so in their language.
  }
}

/** @param {Partial<Person>} changes */
export async function changePerson(changes) {
  await adopt(await request("PATCH", "api/person", changes));
}

export const browserZone = () => Intl.DateTimeFormat().resolvedOptions().timeZone;

/** @param {Person} person */
async function adopt(person) {
  await learn(person.ui_language);
  app.person = person;
  setHighContrast(person.high_contrast);
}

/** @param {string} code */
async function learn(code) {
  if (code !== spoken) speak(await request("GET", `messages/${code}`));
  spoken = code;
}

function appLanguage() {
  const user = new URLSearchParams(initData ?? "").get("user");
  return user?.match(/"language_code":\s*"([\w-]+)"/)?.[1] ?? navigator.language;
}
