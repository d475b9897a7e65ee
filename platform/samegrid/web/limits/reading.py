"""The middleware that counts every read, of whatever address. Static files never reach it."""

from samegrid.web.limits import table
from samegrid.web.limits.bill import Bill
from samegrid.web.limits.decorators import READ_METHODS, View, limit_page
from samegrid.web.middleware.probes import PROBES


def _any_read(bill: Bill) -> None:
    if bill.request.method in READ_METHODS and bill.request.path_info not in PROBES:
        bill.add(table.READS)


def limit_reads(get_response: View) -> View:
    return limit_page(_any_read)(get_response)
