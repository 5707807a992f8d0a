"""Files for the import's tests and benchmark."""

import io
from datetime import UTC, datetime, timedelta

import xlsxwriter

POKERNOW = "player_nickname,player_id,session_start_at,session_end_at,buy_in,buy_out,stack,net\n"


def workbook(**sheets):
    data = io.BytesIO()
    with xlsxwriter.Workbook(data, {"default_date_format": "yyyy-mm-dd"}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            if callable(rows):
                rows(sheet)
                continue
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row)
    return data.getvalue()


def pokernow(*sittings, start="2025-05-02T20:00"):
    """Each sitting is a nickname, an id, a net, and the minutes after `start` at which it began and ended."""

    def moment(minutes):
        at = datetime.fromisoformat(start).replace(tzinfo=UTC) + timedelta(minutes=minutes)
        return f"{at:%Y-%m-%dT%H:%M:%S}.000Z"

    return POKERNOW + "".join(
        f"{name},{id},{moment(began)},{moment(*ended) if ended else ''},5000,,{5000 + net},{net}\n"
        for name, id, net, began, *ended in sittings
    )
