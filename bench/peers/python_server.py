"""The two tools on the Python SDK, over the sample CSV named on the command line."""
import csv
import sys
from datetime import date
from typing import Annotated, Any

from mcp.server.fastmcp import FastMCP
from pydantic import Field

AS_OF = date(2026, 7, 1)
Cents = Annotated[int, Field(ge=1, le=100_000_000_000)]
server = FastMCP("python-peer", log_level="ERROR")
with open(sys.argv[1], newline="") as file:
    POLICIES = list(csv.DictReader(file))


@server.tool()
def calculate_premium_change(current_cents: Cents, renewal_cents: Cents) -> dict[str, Any]:
    """The change between two premiums."""
    change = renewal_cents - current_cents
    hundredths = (abs(change) * 20000 + current_cents) // (2 * current_cents)
    return {
        "current_cents": current_cents,
        "renewal_cents": renewal_cents,
        "change_cents": change,
        "change_percent": (hundredths if change > 0 else -hundredths) / 100,
        "direction": "increase" if change > 0 else "decrease" if change < 0 else "unchanged",
    }


@server.tool()
def list_upcoming_renewals(days: Annotated[int, Field(ge=0, le=365)]) -> dict[str, Any]:
    """The policies that renew within some days."""
    renewals = []
    for policy in sorted(POLICIES, key=lambda p: (p["renewal_date"], p["policy_id"])):
        until = (date.fromisoformat(policy["renewal_date"]) - AS_OF).days
        if 0 <= until <= days:
            premiums = int(policy["current_premium_cents"]), int(policy["proposed_premium_cents"])
            renewals.append(
                {**policy, "days_until_renewal": until, **calculate_premium_change(*premiums)}
            )
    return {"as_of_date": AS_OF.isoformat(), "window_days": days, "renewals": renewals}


server.run()
