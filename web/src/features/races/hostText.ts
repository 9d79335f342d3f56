import { defineMessages } from "../../text";

/** What a host can do, and what the racers are told of it. */
export const hostText = defineMessages({
  en: {
    word: {
      label: "Your own word (optional)",
      hint: "It stays hidden until the race is over. Leave it empty for a random word.",
      show: "Show",
      hide: "Hide",
      unlisted: "That word is not in the list. Check its spelling. If you keep it, any letters will be accepted as a guess.",
      keep: "Keep this word",
      next: "Choose a word",
      chosen: "The host’s word",
    },
    remove: {
      title: "Remove a racer",
      question: "Remove this racer?",
      body: (name: string) => `${name} will be out of this race and its rematches. This cannot be undone.`,
      confirm: "Remove",
    },
    end: { open: "End the race", question: "End the race now?", body: "Everyone who is still playing will stop, and the word will be shown.", confirm: "End now" },
    ended: "The host ended the race.",
    removed: { title: "The host has removed you", body: "You cannot join this race or its rematches." },
  },
  es: {
    word: {
      label: "Tu palabra (opcional)",
      hint: "Queda oculta hasta el final de la carrera. Déjala en blanco para usar una al azar.",
      show: "Mostrar",
      hide: "Ocultar",
      unlisted: "Esa palabra no está en la lista. Revisa cómo se escribe. Si la mantienes, valdrá cualquier combinación de letras.",
      keep: "Mantener la palabra",
      next: "Elegir palabra",
      chosen: "Palabra de quien organiza",
    },
    remove: {
      title: "Quitar a alguien",
      question: "¿Quitar a esta persona?",
      body: (name) => `${name} quedará fuera de esta carrera y de sus revanchas. No se puede deshacer.`,
      confirm: "Quitar",
    },
    end: { open: "Terminar la carrera", question: "¿Terminar ya la carrera?", body: "Quienes sigan jugando tendrán que parar, y se mostrará la palabra.", confirm: "Terminar ya" },
    ended: "Quien organiza ha terminado la carrera.",
    removed: { title: "Te han quitado de la carrera", body: "Lo ha decidido quien la organiza. No puedes unirte a ella ni a sus revanchas." },
  },
  fr: {
    word: {
      label: "Votre mot (facultatif)",
      hint: "Il reste caché jusqu’à la fin de la course. Laissez vide pour un mot au hasard.",
      show: "Afficher",
      hide: "Masquer",
      unlisted: "Ce mot n’est pas dans la liste. Vérifiez son orthographe. Si vous le gardez, toute suite de lettres sera admise.",
      keep: "Garder ce mot",
      next: "Choisir un mot",
      chosen: "Mot choisi par l’hôte",
    },
    remove: {
      title: "Retirer quelqu’un",
      question: "Retirer cette personne\u00a0?",
      body: (name) => `${name} ne participera plus à cette course ni à ses revanches. C’est définitif.`,
      confirm: "Retirer",
    },
    end: { open: "Arrêter la course", question: "Arrêter la course\u00a0?", body: "Les parties en cours prendront fin, et le mot s’affichera.", confirm: "Arrêter" },
    ended: "L’hôte a arrêté la course.",
    removed: { title: "L’hôte vous a retiré de la course", body: "Vous ne pouvez rejoindre ni cette course ni ses revanches." },
  },
});
