"""What a translator is told beside an entry, where the English alone would mislead."""

_PLAYER = "a player: an animal's name, or a typed one of any gender"
_ASKED_FOR = "several cards (“Whales”), one exact card (“the Whale of Hearts”) or a user's quoted word"
BY_SLOT = {
    **dict.fromkeys(("target", "better", "taker", "teacher", "learner", "other"), _PLAYER),
    **dict.fromkeys(("want", "wiser"), _ASKED_FOR),
    "one": "an entry of the context “one card”, or a user's quoted word",
    "many": "an entry of the context “several cards”, or a user's quoted word",
    "winners": "one player, or a list of them",
    "quotes": "a list of quoted cells or files",
    "cause": "the reason, perhaps in the system's own words",
}

BY_CONTEXT = {
    "one card": "A set's name on a card. Add the forms that your sentences need: Baleine|a=une baleine",
    "several cards": "Its plural. Add the forms that your sentences need: Baleines|de=de baleines",
    "animal": "A character, and the name of whoever plays as it and has typed no other.",
    "alphabet": "Your capitals, in order, with spaces between. They make the Letters deck, and sort A to Z.",
    "keyboard": "Your own on-screen keyboard: three rows of ten small letters or signs, with spaces between.",
    "this language’s name, in itself": "Not the word for English: Español, Français, Deutsch.",
    "a card’s corner": "Jack, Queen, King or Ace: one letter, which is its key. Not H, L, M, P, S, T or X.",
    "between thousands": "As in 1,000.",
    "month": "Short, for a date.",
    "controls": "In the table of controls. Its last column’s A, B, X, Y, Back and Start are a pad's buttons.",
    "two sentences": "One whole sentence after another.",
}

_OWN_LETTER = "For a letter of your alphabet that English lacks, such as Ñ. Give it the forms that A has."
BY_TEXT = {
    "{letter}": _OWN_LETTER,
    "{letter}’s": _OWN_LETTER,
    "“{text}”": "A user's word, or a name being learnt, in place of a set's name. Give it the same forms.",
    "{animal} {number}": "A second player who is the same animal: Duck 2.",
    "{count} {one}": "3 Whales. The singular has {one}, and the plural {many}.",
    "{name},": "The start of a spoken ask. “Got any …?” follows it.",
    "{name}, got any {want}?": "The ask as it is shown. It should match “{name},” then “Got any {many}?”.",
    "{name}, got {want}?": "An ask for one exact card.",
    "{name} got {what} from {target}": "{what} is “2 Whales”, or one exact card.",
    "{name} asked {target} for {what}: go fish": f"{{what}} is {_ASKED_FOR}.",
    "{name} had a lucky draw: {what}": "{what} is one card's name.",
    "{name} had nothing to ask for and drew {what}": "{what} is a number of cards: 5.",
    "{name} laid a book of {what}": "{what} is “Whales”. A book is four matching cards.",
    "{what} swam away from {name}: a Joker took its place": "{what} is “1 Whale”.",
    "{winners} won!": "There may be one winner or several: avoid a verb that must agree.",
    "Go Fish": "The game's name.",
    "Go fish!": "The shout that sends the asker to the pond.",
    "Shark": "The character, his level of play, and the quick game against him.",
    "Perch": "A fish, and a level of play.",
    "Pike": "A fish, and a level of play.",
    "Space": "The space bar.",
    "Capitals": "The shift key.",
    "Back": "To the screen before.",
    "Replay": "Watch the game again.",
    "Ask {number} of {total}": "“Ask” is a noun: the third question of forty.",
    "¿Tienes {{}}?": "A sample asking sentence, in a language that your players might learn. Keep {{}}.",
    "Diamond": "The shape.",
    "Cross": "The shape.",
    "Seal": "The animal.",
}
