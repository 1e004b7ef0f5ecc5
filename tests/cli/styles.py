"""Ways of writing a list of moves. Each takes a play and a function that names a cell."""

import json

from cli.plays import direction


def each(template, head="", between="\n", tail="\n"):
    """A jump at a time: {a} over {b} to {c}, the {n}th, heading {way}, leaving {left} pegs."""

    def write(play, name):
        parts = []
        for index, jump in enumerate(play.jumps):
            fields = dict(
                zip("abc", map(name, jump)), n=index + 1, i=index, left=len(play.army) - index - 1
            )
            if "{way" in template or "{W" in template:
                way = direction(jump, play.board == "conway")
                fields.update(
                    way=way,
                    W=way[0].upper(),
                    Warrow="↑↓←→"["udlr".index(way[0])],
                    Wind=["north", "south", "west", "east"]["udlr".index(way[0])],
                )
            parts.append(template.format(**fields))
        return head + between.join(parts) + tail

    return write


def chains(link, template="{chain}", between="\n", head="", tail="\n", whole=False):
    def write(play, name):
        return (
            head
            + between.join(
                template.format(chain=link.join(str(name(cell)) for cell in chain), n=index + 1)
                for index, chain in enumerate(play.chains(whole))
            )
            + tail
        )

    return write


def dumped(shape, **options):
    """As JSON, with `shape` to arrange the named jumps and the named army."""

    def write(play, name):
        jumps = [[name(cell) for cell in jump] for jump in play.jumps]
        return json.dumps(shape(jumps, [name(cell) for cell in play.army]), **options)

    return write


def reported(play, name):
    """Between a title and a summary, whose figures are true."""
    moves, jumps = len(play.chains()), len(play.jumps)
    return each(
        "{a} -> {c}",
        head=f"An {moves}-move solution (1912), found in 0.25 s on 2026-01-05\n=====\n\n",
        tail=f"\n\nDone! {len(play.army) - jumps} pegs left.\n{jumps} jumps, {moves} moves\n"
        "Nodes: 1,234,567\nTime: 10-20 ms\n",
    )(play, name)


def positions(cells):
    """A picture of the start, and one after each jump."""

    def write(play, _):
        pegs = set(play.army)
        pictures = []
        for jump in [(), *play.jumps]:
            pegs ^= set(jump)
            rows = {}
            for cell in cells:
                rows.setdefault(cell[1], []).append("o" if cell in pegs else ".")
            pictures.append("".join(" ".join(row).center(13) + "\n" for row in rows.values()))
        return "\n".join(pictures)

    return write


# These work whatever a cell looks like.
LINES = [
    each("{a}-{c}"),
    each("{a} -> {c}"),
    each("{a}→{c}"),
    each("{a} => {c}"),
    each("{a} --> {c};"),
    each("{a} > {c}"),
    each("{a} – {c}"),
    each("{a} {c}"),
    each("{a} {b} {c}"),
    each("{a}\t{c}"),
    each("{a}-{b}-{c}"),
    each("{a} -> {b} -> {c}"),
    each("{a} {c} {b}"),
    each("{n}. {a}-{c}"),
    each("{n:02}) {a} -> {c}"),
    each("{n}: {a} {c}"),
    each("#{n} {a} -> {c}"),
    each("({n}) {a} to {c}"),
    each("[{n}] {a} -> {c}"),
    each("{n} - {a} -> {c}"),
    each("{n} {a} -> {c}"),
    each("{n}\t{a}\t{c}"),
    each("1. {a} -> {c}", between="\n\n"),
    each("- {a} -> {c}"),
    each("* **{a}** → **{c}**"),
    each("→ {a} → {c}"),
    each("> {a}-{c}"),
    each("Move {n}: {a} -> {c}"),
    each("Step {i}: from {a} to {c}"),
    each("Jump #{n}: {a} to {c}"),
    each("Move {n}/99: {a} -> {c}"),
    each("Move {n}:\n  {a} -> {c}"),
    each("Step {n} {a} {c}"),
    each("{a} over {b}"),
    each("{n}\t{a}\t->\t{c}"),
    each("\t{a}\tover\t{b}\tto\t{c}"),
    each("{a} over {b} to {c}"),
    each("{a} jumps {b}"),
    each("{a} jumps over {b} into {c}."),
    each("{a} to {c} over {b}"),
    each("{a} -> {c} (over {b})"),
    each("{a} to {c}, removing {b}"),
    each("{a} -> {c} [captures {b}]"),
    each("to {c} from {a}"),
    each("Jump the peg in hole {a} over the peg in hole {b}, landing in hole {c}."),
    each("Take the peg at {a} and move it to {c}."),
    each("Peg {a} hops to {c}"),
    each("move {a} to {c}", between=", then ", tail="."),
    each("MOVE {a} TO {c}"),
    each("from={a} over={b} to={c}"),
    each("From: {a}, To: {c}"),
    each("src: {a} dst: {c}"),
    each("From: {a}\nTo: {c}"),
    each("- from: {a}\n  over: {b}\n  to: {c}", head="moves:\n"),
    each("{a} -> {c} ({left} pegs left)"),
    each("{a} -> {c}, {left} left"),
    each("{a} -> {c}  # leaves {left}"),
    each("{a} -> {c} // jump {n}"),
    each("{a} -> {c}\nPegs left: {left}"),
    each("{a} -> {c}\n  1 1 0 1 1\n  0 1 1 1 0\n"),
    each("2026-01-05 12:00:{n:02},120 INFO solver: move {a} -> {c}"),
    each("[12:00:{n:02}] \x1b[32m{a} -> {c}\x1b[0m"),
    each("Zug {n}: {a} -> {c}"),
    each("{a} -> {c}\n--111--\n3 1 1 0 1 1\n4 - - 1 1 - -"),
    each("Move(from={a}, to={c})"),
    each('<move from="{a}" to="{c}"/>'),
    each("${a} \\to {c}$ \\\\"),
    each("{a}-{c}", between=", "),
    each("{a} -> {c}", between="; "),
    each("{a}->{c}", between=" "),
    each("{n}. {a}-{c}", between=" "),
    each("{a} {c}", between="; "),
    each("{a}-{c}", between=" / "),
    reported,
    chains("-"),
    chains(" → ", "{n}. {chain}."),
    chains("-", between=", "),
    chains(" to "),
    chains(" ", "[{chain}]"),
    chains("-", whole=True),
    chains(" ->  "),
]

TABLES = [
    each('"{a}","{c}"', head="from,to\n"),
    each('{n},"{a}","{b}","{c}"', head="step,from,over,to\n"),
    each("{c};{a};{left}", head="My solution;;\n\nTo;From;Pegs left\n"),
    each("{n}\t{a}\t{c}\tfine", head="#\tStart\tEnd\tNote\n"),
    each("| {n} | {a} | {b} | {c} |", head="| Move | From | Jumped | To |\n|---:|---|---|---|\n"),
    each("| {n} | {a} → {c} | {left} |", head="| # | Move | Pegs |\n|:-|:-:|-:|\n"),
    each("{a} {b} {c}", head="from over to\n"),
    each("{a};{b};{c}", head="from;jump;to\n"),
    each('{i},"{a}","{c}"', head=",source,target\n"),
]

# These need a board with four directions.
DIRECTIONS = [
    each("{a} {way}"),
    each("{a} {W}"),
    each("{a}{Warrow}"),
    each("{n}. {a} {Wind}"),
    each("Move the peg at {a} {way}."),
    each("{a}: {way}"),
    each("{a} {way}", between=", "),
    each("{a};{way}", head="cell;direction\n"),
    each("{a} {way} to {c}"),
    each("({a}, '{W}')"),
]

LITERALS = [
    dumped(lambda jumps, _: jumps),
    dumped(lambda jumps, _: jumps, indent=2),
    dumped(lambda jumps, _: [[a, c] for a, _, c in jumps]),
    dumped(lambda jumps, army: {"army": army, "moves": jumps}),
    dumped(lambda jumps, army: {"jumps": jumps, "pegs": army, "seconds": 0.5}, indent=1),
    dumped(
        lambda jumps, army: {
            "name": "My [best]",
            "size": [7, 7],
            "start": army,
            "solution": [{"to": c, "from": a} for a, _, c in jumps],
        }
    ),
    dumped(
        lambda jumps, army: {
            "result": {
                "ok": True,
                "steps": [
                    {
                        "n": n,
                        "src": a,
                        "via": b,
                        "dst": c,
                        "pegs_left": len(army) - n - 1,
                        "scores": [[0, 1], [1, 2]],
                    }
                    for n, (a, b, c) in enumerate(jumps)
                ],
            }
        }
    ),
    dumped(lambda jumps, _: [{"start": a, "end": c} for a, _, c in jumps]),
    dumped(lambda jumps, _: [{"path": jump} for jump in jumps]),
    dumped(lambda jumps, _: {str(n): jump for n, jump in enumerate(jumps)}),
    dumped(lambda jumps, _: [f"{a} -> {c}" for a, _, c in jumps]),
    dumped(lambda jumps, _: {"solution": ", ".join(f"{a}-{c}" for a, _, c in jumps)}),
    dumped(lambda jumps, _: [{"move": f"{a}-{c}", "from": a, "to": c} for a, _, c in jumps]),
    each('{{"from": {a!r}, "to": {c!r}}}'),
    each("[{a!r}, {b!r}, {c!r}]"),
    each("  {{ from: {a!r}, to: {c!r} }}, // {n}", head="export const moves = [\n", tail="\n];\n"),
    each("({a!r}, {c!r})", head="# found by search\nMOVES = [", between=", ", tail="]\n"),
    each("Move({a!r}, {c!r})", head="[", between=", ", tail="]"),
]
