import type { Text } from "./en";

const results = { correct: "en su sitio", present: "en otra posición", absent: "no está" };
const spelled = (count: number) => ["cero", "una", "dos", "tres", "cuatro", "cinco", "seis", "siete"][count] ?? count;
const times = (count: number) => `${spelled(count)} ${count === 1 ? "vez" : "veces"}`;

export const es: Text = {
  code: "es",
  name: "Fivesix",
  close: "Cerrar",
  keepPlaying: "Seguir jugando",
  board: {
    label: "Tablero",
    row: (number) => `Fila ${number}`,
    empty: "Vacía",
    letter: (name, result) => (result ? `${name}, ${results[result]}` : name),
    scored: (number, word, letters) => `Fila ${number}, ${word}: ${letters.join("; ")}.`,
  },
  keyboard: { label: "Teclado", enter: "Enviar", backspace: "Borrar" },
  notices: {
    tooShort: "Faltan letras",
    notAWord: "Palabra no válida",
    unreachable: "Sin conexión. Reintentando…",
    busy: "Servidor ocupado. Reintentando…",
    refused: ({ code }) => (code === "invalid_guess" ? "Hay letras que no valen en este idioma" : "Algo ha fallado. Prueba otra vez."),
  },
  clues: {
    must_be_at: (letter, place) => `La ${place}.ª letra debe ser ${letter}`,
    must_not_be_at: (letter, place) => `La ${place}.ª letra no puede ser ${letter}`,
    at_least: (letter, count) => `La palabra debe llevar la ${letter}${count === 1 ? "" : ` ${times(count)}`}`,
    at_most: (letter, count) => (count === 0 ? `La palabra no puede llevar la ${letter}` : `La ${letter} solo puede ir ${times(count)}`),
  },
  end: {
    win: "¡Ganaste!",
    loss: (secret) => `¡Perdiste! ${secret}`,
    lost: "Fin de la partida",
    won: (used, most) => `Resuelta en ${used} de ${most}`,
    again: "Jugar otra",
  },
  missing: { title: "Esta partida ya no existe", body: "Ha caducado o el enlace está incompleto. Te espera otra palabra." },
  newGame: {
    label: "Nueva partida",
    title: "¿Dejar esta partida?",
    body: "Tendrás otra palabra y el tablero vacío.",
    confirm: "Empezar otra",
  },
  help: {
    label: "Ayuda",
    title: "Cómo se juega",
    goal: "Adivina la palabra oculta antes de quedarte sin filas. Escribe una palabra y envíala: las casillas indican cuánto te has acercado.",
    legend: { correct: "Está en su sitio", present: "Está, pero en otra posición", absent: "No está en la palabra" },
    repeatsTitle: "Letras repetidas",
    repeats: "Una letra se ilumina solo tantas veces como aparece en la palabra: primero en su sitio y luego desde la izquierda.",
    examples: [
      { guess: "CASAS", feedback: "APAAA", why: "ABRIL tiene una A: solo se ilumina la primera." },
      { guess: "GORRO", feedback: "AAAAC", why: "CIELO tiene una O: cuenta la bien colocada." },
    ],
  },
  settings: {
    label: "Ajustes",
    language: "Idioma",
    wordLength: "Letras",
    maxAttempts: "Intentos",
    difficulty: "Dificultad",
    difficulties: { normal: "Normal", hard: "Difícil", ultra: "Ultra" },
    difficultyHints: {
      normal: "Prueba la palabra que quieras.",
      hard: "Mantén las letras colocadas y usa todas las halladas.",
      ultra: "Cada intento debe respetar todas las pistas.",
    },
    anyLetters: (count) => `Modo libre de ${count} letras`,
    anyLettersHint: "No hace falta que la palabra exista.",
    appliesNow: "Hasta tu primer intento, se aplican al instante.",
    appliesNext: "Estas reglas valdrán para la próxima partida.",
    theme: "Tema",
    themes: { system: "Sistema", light: "Claro", dark: "Oscuro" },
    highContrast: "Alto contraste",
    highContrastHint: "Azul y naranja, con formas distintas.",
    giveUp: "Rendirse",
    giveUpTitle: "¿Ver la palabra?",
    giveUpBody: "La partida contará como perdida.",
  },
};
