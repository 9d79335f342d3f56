import { defineMessages } from "../../text";

export const text = defineMessages({
  en: {
    name: "Name",
    hint: "Shown in challenges, groups and races.",
    save: "Save",
    saved: "Saved",
    prompts: { results: "Add your name to the results", challenge: "Sign it with your name", group: "Your name, for the group" },
    decline: "No thanks",
    shownAs: "Others now see you as",
  },
  es: {
    name: "Nombre",
    hint: "Los demás lo ven en retos, grupos y carreras.",
    save: "Guardar",
    saved: "Guardado",
    prompts: { results: "Tu nombre en los resultados", challenge: "Fírmalo con tu nombre", group: "Tu nombre, para el grupo" },
    decline: "No, gracias",
    shownAs: "Los demás te ven ahora como",
  },
  fr: {
    name: "Nom",
    hint: "Il figure dans les défis, les groupes et les courses.",
    save: "Enregistrer",
    saved: "Enregistré",
    prompts: { results: "Votre nom au classement", challenge: "Signez le défi de votre nom", group: "Votre nom, pour le groupe" },
    decline: "Non merci",
    shownAs: "Vous apparaissez sous le nom de",
  },
});
