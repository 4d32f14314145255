// The classroom link, and who is asking.

import { get, post, request } from "./http.js";

/**
 * @typedef {object} Session
 * @property {"local" | "owner" | "guest"} role
 * @property {number | null} guest
 * @property {string[]} agents a guest's own
 * @property {number | null} unfinished_game
 */
/** @typedef {{id: number, admitted: boolean, agents: string[], games: number, jobs: number}} Guest */
/** @typedef {{link: string | null, guests: Guest[]}} Classroom */

/** @type {() => Promise<Session>} */
export const getSession = () => get("session");
/** @type {(secret: string) => Promise<Session>} */
export const joinClassroom = (secret) => post("classroom/join", { secret });
/** @type {() => Promise<Classroom>} */
export const getClassroom = () => get("classroom");
export const openClassroom = () => post("classroom/link");
export const closeClassroom = () => request("DELETE", "classroom/link");
export const removeGuests = () => request("DELETE", "classroom/guests");
/** @param {number} id */
export const removeGuest = (id) => request("DELETE", `classroom/guests/${id}`);
