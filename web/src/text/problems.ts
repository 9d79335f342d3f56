// Puts what went wrong with a request into the player's words. The API's own text is meant for programmers, and is
// never shown.

import type { Trouble } from "../api/retry";
import type { Problem } from "../api/types";
import { translated } from "./index";

const troubles = translated<Record<Trouble, string>>({
  en: {
    unreachable: "Cannot reach the server. Retrying…",
    busy: "The server is busy. Retrying…",
    blocked: "This network is blocking the game. Retrying…",
  },
  es: {
    unreachable: "Sin conexión. Reintentando…",
    busy: "Servidor ocupado. Reintentando…",
    blocked: "Esta red bloquea el juego. Reintentando…",
  },
  fr: {
    unreachable: "Serveur injoignable. Nouvel essai…",
    busy: "Serveur occupé. Nouvel essai…",
    blocked: "Ce réseau bloque le jeu. Nouvel essai…",
  },
});

/** A sentence for each problem's code, or for a code and the field at fault. */
const refusals = translated({
  en: {
    unauthorized: "This device is signed out.",
    forbidden: "Only its author, owner or host can do that.",
    "forbidden name": "This site has locked your name, so it cannot be changed.",
    banned: "This site has banned you. You can still download or delete your data, under Player.",
    game_not_found: "That game is no longer here.",
    puzzle_not_found: "That word is not available.",
    device_not_found: "That device is already signed out.",
    group_not_found: "That group is gone, you are no longer in it, or its link has changed.",
    group_full: "That group is full.",
    too_many_groups: "You are in too many groups. Leave one first.",
    race_not_found: "That race is no longer here.",
    race_started: "That race has already started.",
    race_full: "That race is full, but you can watch it.",
    race_empty: "Nobody has joined yet.",
    race_not_started: "The race has not started yet.",
    race_not_finished: "The race is not over yet.",
    game_finished: "This game is already over.",
    game_not_finished: "Finish the game first.",
    wrong_turn: "This game has moved on elsewhere.",
    hints_not_allowed: "This challenge allows no hints.",
    invalid_guess: "Those letters do not fit this game.",
    not_valid_word: "That word is not in the list.",
    ignores_clue: "That guess ignores a clue.",
    invalid_secret: "That word cannot be used. Check its length and its spelling.",
    invalid_pairing_code: "That code is wrong, used or expired. Get a new one on your other device.",
    body_too_large: "That text is too long.",
    "invalid_request name": "A name can have up to 32 characters, all on one line.",
    "invalid_request language": "That language is no longer on offer.",
    "invalid_request word_length": "That length is no longer on offer.",
    "invalid_request max_attempts": "That number of attempts is no longer on offer.",
    other: "That did not work. Please try again.",
  },
  es: {
    unauthorized: "Se ha cerrado la sesión en este dispositivo.",
    forbidden: "Solo puede hacerlo quien lo creó o lo administra.",
    "forbidden name": "Este sitio ha bloqueado tu nombre; no se puede cambiar.",
    banned: "Este sitio te ha expulsado. Aún puedes descargar o borrar tus datos, en Jugador.",
    game_not_found: "Esa partida ya no existe.",
    puzzle_not_found: "Esa palabra no está disponible.",
    device_not_found: "Ese dispositivo ya estaba desconectado.",
    group_not_found: "Ese grupo ya no existe, ya no estás en él o su enlace ha cambiado.",
    group_full: "Ese grupo está completo.",
    too_many_groups: "Estás en demasiados grupos. Sal antes de alguno.",
    race_not_found: "Esa carrera ya no existe.",
    race_started: "Esa carrera ya ha empezado.",
    race_full: "Esa carrera está completa, pero puedes mirar.",
    race_empty: "Aún no se ha unido nadie.",
    race_not_started: "La carrera aún no ha empezado.",
    race_not_finished: "La carrera aún no ha terminado.",
    game_finished: "Esta partida ya ha terminado.",
    game_not_finished: "Termina primero la partida.",
    wrong_turn: "La partida ha avanzado en otro sitio.",
    hints_not_allowed: "Este reto no admite pistas.",
    invalid_guess: "Esas letras no valen en esta partida.",
    not_valid_word: "Esa palabra no está en la lista.",
    ignores_clue: "Esa palabra no respeta lo que ya sabes.",
    invalid_secret: "Esa palabra no vale. Revisa su longitud y cómo se escribe.",
    invalid_pairing_code: "El código es incorrecto, ya se usó o ha caducado. Pide otro en tu otro dispositivo.",
    body_too_large: "Ese texto es demasiado largo.",
    "invalid_request name": "El nombre puede tener hasta 32 caracteres, en una sola línea.",
    "invalid_request language": "Ese idioma ya no está disponible.",
    "invalid_request word_length": "Esa longitud ya no está disponible.",
    "invalid_request max_attempts": "Ese número de intentos ya no está disponible.",
    other: "Algo ha fallado. Prueba otra vez.",
  },
  fr: {
    unauthorized: "Cet appareil est déconnecté.",
    forbidden: "Seul son auteur, son responsable ou son hôte peut le faire.",
    "forbidden name": "Ce site a verrouillé votre nom, qui ne peut plus changer.",
    banned: "Ce site vous a exclu. Vous pouvez encore télécharger ou supprimer vos données, dans Joueur.",
    game_not_found: "Cette partie n’existe plus.",
    puzzle_not_found: "Ce mot n’est pas disponible.",
    device_not_found: "Cet appareil est déjà déconnecté.",
    group_not_found: "Ce groupe n’existe plus, vous n’en êtes plus membre, ou son lien a changé.",
    group_full: "Ce groupe est complet.",
    too_many_groups: "Vous êtes dans trop de groupes. Quittez-en un d’abord.",
    race_not_found: "Cette course n’existe plus.",
    race_started: "Cette course a déjà commencé.",
    race_full: "Cette course est complète, mais vous pouvez la regarder.",
    race_empty: "Personne ne participe encore.",
    race_not_started: "La course n’a pas encore commencé.",
    race_not_finished: "La course n’est pas terminée.",
    game_finished: "Cette partie est déjà terminée.",
    game_not_finished: "Terminez d’abord la partie.",
    wrong_turn: "La partie a avancé ailleurs.",
    hints_not_allowed: "Ce défi se joue sans indices.",
    invalid_guess: "Ces lettres ne sont pas admises ici.",
    not_valid_word: "Ce mot n’est pas dans la liste.",
    ignores_clue: "Ce mot ignore ce que vous savez déjà.",
    invalid_secret: "Ce mot ne convient pas. Vérifiez sa longueur et son orthographe.",
    invalid_pairing_code: "Ce code est erroné, déjà utilisé ou expiré. Demandez-en un autre sur votre autre appareil.",
    body_too_large: "Ce texte est trop long.",
    "invalid_request name": "Un nom compte au plus 32 caractères, sur une seule ligne.",
    "invalid_request language": "Cette langue n’est plus proposée.",
    "invalid_request word_length": "Cette longueur n’est plus proposée.",
    "invalid_request max_attempts": "Ce nombre d’essais n’est plus proposé.",
    other: "Une erreur est survenue. Réessayez.",
  },
});

export const describeTrouble = (trouble: Trouble) => troubles()[trouble];

export function describeProblem({ code, field }: Problem): string {
  const sentences: Record<string, string> = refusals();
  return sentences[`${code} ${field}`] ?? sentences[code] ?? refusals().other;
}
