"""A screen reader's view of Clearwater, through AT-SPI alone.

For each line on standard input, prints one of JSON: the grid's cell names row by row, the texts of
the live regions, and every other name. It calls the bus itself, since libatspi either answers from
its cache or, with the cache off, deadlocks.
"""

import json
import sys

from gi.repository import Gio, GLib

ACCESSIBLE = "org.a11y.atspi.Accessible"
DESKTOP = ("org.a11y.atspi.Registry", "/org/a11y/atspi/accessible/root")


def call(node, interface, method, arguments=None, on=None):
    return (on or bus).call_sync(*node, interface, method, arguments, None, 0, -1, None).unpack()[0]


def read(node, name):
    key = GLib.Variant("(ss)", (ACCESSIBLE, name))
    return call(node, "org.freedesktop.DBus.Properties", "Get", key)


def children(node):
    # GetChildren does not cross from the window into the web process.
    return call(node, ACCESSIBLE, "GetChildren") or [
        call(node, ACCESSIBLE, "GetChildAtIndex", GLib.Variant("(i)", (at,)))
        for at in range(read(node, "ChildCount"))
    ]


def text_of(node):
    has_text = "org.a11y.atspi.Text" in call(node, ACCESSIBLE, "GetInterfaces")
    whole = GLib.Variant("(ii)", (0, -1))
    own = call(node, "org.a11y.atspi.Text", "GetText", whole) if has_text else ""
    return own.replace("\ufffc", "") + "".join(map(text_of, children(node)))


def visit(node, tree):
    role = call(node, ACCESSIBLE, "GetAttributes").get("xml-roles")
    if role == "grid":
        tree["rows"] = [[read(cell, "Name") for cell in children(row)] for row in children(node)]
    elif role == "status":
        tree["spoken"].append(text_of(node).strip())
    else:
        tree["names"].append(read(node, "Name"))
        for child in children(node):
            visit(child, tree)


session = Gio.bus_get_sync(Gio.BusType.SESSION)
address = call(("org.a11y.Bus", "/org/a11y/bus"), "org.a11y.Bus", "GetAddress", on=session)
flags = Gio.DBusConnectionFlags
bus = Gio.DBusConnection.new_for_address_sync(
    address, flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION
)

for _ in sys.stdin:
    tree = {"rows": [], "spoken": [], "names": []}
    try:
        for application in children(DESKTOP):
            visit(application, tree)
    except GLib.Error as error:
        # The page changed under the walk, and the caller asks again.
        tree["error"] = str(error)
    print(json.dumps(tree), flush=True)
