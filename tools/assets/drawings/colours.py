"""The colours that many drawings share."""

RED, ORANGE, YELLOW, GREEN, TEAL = "#f0503f", "#ff8a34", "#ffc93c", "#4fbf6b", "#2cc4b4"
BLUE, PURPLE, PINK, BROWN, NAVY = "#4a94e8", "#9673e0", "#ff8fb8", "#b57c4e", "#35496b"
CREAM, WHITE, ICE, LIME, GREY = "#ffedc4", "#ffffff", "#c9f0fb", "#a5dd6a", "#aab8cc"
