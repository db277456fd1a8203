"""The daily pond and its calendar."""

from datetime import date

from .line import Line, shown, spoken, verbatim

DAILY = spoken("Daily pond")
CALENDAR = spoken("Calendar")
TODAYS_TWIST = spoken("Today’s twist!")
FIRST_TRY = spoken("Your first try counts.")
FOR_FUN = spoken("This try is just for fun.")
NEW_TOMORROW = spoken("There is a new pond every day!")
RIVALS = shown("You play against")
TODAY = spoken("Today")
EARLIER_MONTH, LATER_MONTH = spoken("The month before"), spoken("The month after")
PLAY_ON = spoken("Play on")
OPTION = shown("skip the menu and play today's pond")
OPTION_IS_WHOLE = shown("--daily cannot go with --open, --players or --rules: the day has its own")
_MONTH = shown("{month} {year}")
_NAMES = "January February March April May June July August September October November December"
_MONTHS = [shown(name, context="whole month") for name in _NAMES.split()]
WEEKDAYS = [shown(name, context="weekday") for name in ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")]


def month(day: date) -> Line:
    return _MONTH.of(month=_MONTHS[day.month - 1], year=verbatim(str(day.year)))
