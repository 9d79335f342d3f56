import { defineMessages } from "../../text";

export const text = defineMessages({
  en: {
    missing: "Report it",
    unfit: "Report as unfit",
    wrong_meaning: "Report the meaning",
    sent: "Reported",
    notSent: "Not sent. Retry",
  },
  es: {
    missing: "Avisar",
    unfit: "Palabra inadecuada",
    wrong_meaning: "Significado erróneo",
    sent: "Enviado",
    notSent: "No se envió. Reintentar",
  },
  fr: {
    missing: "Signaler",
    unfit: "Mot inapproprié",
    wrong_meaning: "Définition erronée",
    sent: "Signalé",
    notSent: "Non envoyé. Réessayer",
  },
});
