"""The hats that people may wear and the boats that they may sail. Any animal suits any of them."""

FREE_HATS = ("bow", "party", "pirate", "flower", "bobble", "wizard", "top-hat")
PRIZE_HATS = ("snorkel", "crab", "octopus", "viking", "unicorn", "pineapple", "whale", "tiara")
HATS = (*FREE_HATS, *PRIZE_HATS)

FREE_BOATS = ("lily-pad", "bathtub", "rowing-boat", "floe", "umbrella", "teacup")
PRIZE_BOATS = ("watermelon", "flamingo", "submarine", "galleon")
BOATS = (*FREE_BOATS, *PRIZE_BOATS)

OWN_BOATS = {
    "frog": "lily-pad",
    "duck": "bathtub",
    "bear": "rowing-boat",
    "penguin": "floe",
    "cat": "umbrella",
    "rabbit": "teacup",
    "shark": "shark",  # which nobody else may sail
}
