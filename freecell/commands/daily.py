"""`freecell daily`"""

import datetime as dt
import json
from argparse import Namespace

from freecell.engine import daily_date, daily_deal, deal
from freecell.solver import solve


def run(arguments: Namespace) -> int:
    date = arguments.date or daily_date(dt.datetime.now(dt.UTC))
    number = daily_deal(date)
    par = solve(deal(number), short=True).length
    if arguments.json:
        print(json.dumps({"date": date.isoformat(), "deal": number, "par": par}))
    else:
        print(f"{date}: deal {number}, par {par or 'not found'}")
    return 0
