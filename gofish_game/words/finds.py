"""What each creature in the aquarium is called, and the one true thing that it says of itself."""

from typing import NamedTuple

from .line import Line, spoken


class Saying(NamedTuple):
    name: Line
    fact: Line


def _says(name: str, fact: str) -> Saying:
    return Saying(spoken(name, context="in the aquarium"), spoken(fact))


SAYINGS = {
    "fish-baby": _says("Baby fish", "I hatched with my own bag of food on my tummy."),
    "fish-grown": _says("Clownfish", "I live in a stinging anemone, and it doesn’t hurt me."),
    "fish-grand": _says("Lionfish", "My stripes warn you that my spines can sting."),
    "turtle-baby": _says("Baby turtle", "I hatched in the sand, and ran to the sea."),
    "turtle-grown": _says("Green turtle", "I munch grass that grows under the sea."),
    "turtle-grand": _says("Leatherback turtle", "I’m the biggest turtle in the world."),
    "whale-baby": _says("Baby whale", "I drink my mother’s milk under water."),
    "whale-grown": _says("Humpback whale", "We sing long songs under the sea."),
    "whale-grand": _says("Blue whale", "I’m the biggest animal in the world."),
    "starfish-baby": _says("Baby starfish", "I started out smaller than a grain of rice."),
    "starfish-grown": _says("Common starfish", "If I lose an arm, I can grow a new one."),
    "starfish-grand": _says("Sunflower star", "I can have more than twenty arms."),
    "snail-baby": _says("Baby snail", "I had my shell when I hatched."),
    "snail-grown": _says("Garden snail", "I have thousands of tiny teeth."),
    "snail-grand": _says("Queen conch", "I hop along on my one foot."),
    "crab-baby": _says("Baby crab", "I drift in the sea before I learn to walk."),
    "crab-grown": _says("Fiddler crab", "I wave my big claw to show off."),
    "crab-grand": _says("Spider crab", "I have the longest legs of any crab."),
    "octopus-baby": _says("Baby octopus", "My mother guarded my egg until I hatched."),
    "octopus-grown": _says("Common octopus", "I have three hearts."),
    "octopus-grand": _says("Giant octopus", "I can taste things with my arms."),
    "crocodile-baby": _says("Baby crocodile", "My mother carries me gently in her mouth."),
    "crocodile-grown": _says("Nile crocodile", "When a tooth falls out, I grow another."),
    "crocodile-grand": _says("Gharial", "My long, thin snout is just right for catching fish."),
    "seahorse-baby": _says("Baby seahorse", "I hold on to things with my tail."),
    "seahorse-grown": _says("Father seahorse", "I carry our babies in my pouch."),
    "seahorse-grand": _says("Leafy seadragon", "I hide by looking like seaweed."),
    "jellyfish-baby": _says("Baby jellyfish", "I look like a tiny flower."),
    "jellyfish-grown": _says("Sea nettle", "I have no bones and no brain."),
    "jellyfish-grand": _says("Lion’s mane jellyfish", "My tentacles can grow longer than a bus."),
    "flamingo-baby": _says("Flamingo chick", "I’m grey now, but my food will turn me pink."),
    "flamingo-grown": _says("Greater flamingo", "I eat with my head upside down."),
    "flamingo-grand": _says("Andean flamingo", "I live by lakes, high up in the mountains."),
    "seal-baby": _says("Seal pup", "My white fur keeps me warm on the ice."),
    "seal-grown": _says("Harbour seal", "My whiskers can feel where a fish has been."),
    "seal-grand": _says("Walrus", "My tusks are two very long teeth."),
    "butterfly-baby": _says("Caterpillar", "One day I will be a butterfly."),
    "butterfly-grown": _says("Monarch butterfly", "We fly a very long way to find a warmer winter."),
    "butterfly-grand": _says("Swallowtail", "I taste with my feet."),
    "tadpole": _says("Tadpole", "I will grow legs and turn into a frog."),
    "worm": _says("Earthworm", "I breathe through my skin."),
    "dragonfly": _says("Dragonfly", "I can even fly backwards."),
    "newt": _says("Newt", "We wrap our eggs in leaves, one by one."),
    "crayfish": _says("Crayfish", "I flick my tail to shoot backwards."),
    "kingfisher": _says("Kingfisher", "I dive head first to catch fish."),
    "catfish": _says("Catfish", "I can taste with my whiskers."),
    "otter": _says("Otter", "I close my ears and nose when I dive."),
    "eel": _says("Eel", "I hatched far away, across the ocean."),
    "swan": _says("Swan", "My babies ride on my back."),
    "hermit-crab": _says("Hermit crab", "When I grow, I move into a bigger shell."),
    "manatee": _says("Manatee", "Elephants are my cousins."),
    "moorish-idol": _says("Moorish idol", "I nibble sponges with my long snout."),
    "pufferfish": _says("Pufferfish", "I gulp water to puff up like a ball."),
    "anglerfish": _says("Anglerfish", "I go fishing with my own little light."),
    "narwhal": _says("Narwhal", "My horn is really a tooth."),
    "goldfish": _says("Goldfish", "I can remember things for months."),
    "salmon": _says("Salmon", "I leap up waterfalls to get back home."),
    "hammerhead": _says("Hammerhead shark", "I have an eye at each end of my hammer."),
    "pelican": _says("Pelican", "I scoop up fish in my stretchy pouch."),
    "swordfish": _says("Swordfish", "I warm up my eyes to see better in the cold sea."),
    "dolphin": _says("Dolphin", "I have my own whistle, just like a name."),
    "nautilus": _says("Nautilus", "My shell is full of little rooms that help me float."),
    "axolotl": _says("Axolotl", "The frills on my head are for breathing."),
    "manta": _says("Manta ray", "I flap my fins like wings."),
    "flying-fish": _says("Flying fish", "I leap out of the sea and glide."),
}
