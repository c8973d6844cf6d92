"""`freecell daily`"""

import datetime as dt
import json
from argparse import Namespace

from freecell.engine import daily_date, daily_deal, deal
from freecell.solver import par


def run(arguments: Namespace) -> int:
    date = arguments.date or daily_date(dt.datetime.now(dt.UTC))
    number = daily_deal(date)
    found = par(deal(number))
    if arguments.json:
        facts = {"par": found.length, "proved": found.proved}
        print(json.dumps({"date": date.isoformat(), "deal": number} | facts))
    else:
        proof = ", proved the shortest" * found.proved
        print(f"{date}: deal {number}, par {found.length or 'not found'}{proof}")
    return 0
