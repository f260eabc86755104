"""Lets check_kata play the class Adapter of adapter.py. There is nothing to change here.

It speaks version 1 of the protocol in docs/kata/protocol.md of kata-games.
"""

import enum
import functools
import os
import re
import sys
import sysconfig
import traceback

ESCAPES = {"\\": "\\\\", "\t": "\\t", "\n": "\\n", "\r": "\\r"}
UNESCAPES = {escape: character for character, escape in ESCAPES.items()}
NOT_THEIRS = (__file__, "<", sysconfig.get_path("stdlib"), sysconfig.get_path("purelib"))


class Missing(Exception):
    """The adapter has no such method, or it takes other parameters."""


@functools.lru_cache(4096)
def encode_text(text):
    return '"' + text.translate(str.maketrans(ESCAPES))


def encode(value):
    kind = type(value)
    if kind is list or kind is tuple:
        return "\t".join(["[", *map(encode, value), "]"])
    if kind is str:
        return encode_text(value)
    if kind is int or kind is bool or value is None:
        return str(value).lower()
    if isinstance(value, enum.Enum):
        return encode(value.name)
    if hasattr(value, "__iter__") and not isinstance(value, str):
        return encode(list(value.items() if hasattr(value, "items") else value))
    return encode(int(value)) if isinstance(value, int) else encode_text(str(value))


def decode(fields):
    """The values up to the end of the line or of a list."""
    values = []
    for field in fields:
        if field[0] == '"':
            values.append(re.sub(r"\\.", lambda it: UNESCAPES[it[0]], field[1:]) if "\\" in field else field[1:])
        elif field == "]":
            break
        else:
            values.append(decode(fields) if field == "[" else int(field))
    return values


def call(owner, name, arguments):
    method = getattr(owner, name, None)
    if not callable(method):
        raise Missing
    try:
        return method(*arguments)
    except TypeError as error:
        if error.__traceback__.tb_next is None:  # The method was never entered.
            raise Missing from error
        raise


def place_of(error):
    """The innermost line of the pair's own code."""
    for frame, line in reversed(list(traceback.walk_tb(error.__traceback__))):
        if not frame.f_code.co_filename.startswith(NOT_THEIRS):
            return f"{os.path.basename(frame.f_code.co_filename)}:{line}, {frame.f_code.co_name}"
    return ""


def serve(module, requests, output):
    games, answers = {}, []
    for line in requests:
        if line == "\n":
            sys.stderr.flush()
            output.write("\n".join(answers) + "\n")
            output.flush()
            answers.clear()
            continue
        number, verb, *fields = line[:-1].split("\t")
        game = games.get(number)
        try:
            if verb == "call":
                answers.append("ok\t" + encode(call(game, fields[0], decode(iter(fields[1:])))))
            elif verb == "each":
                items = list(call(game, fields[0], []))
                columns = [[getattr(game, name)(item) for item in items] for name in fields[1:]]
                answers.append("ok\t" + encode(list(zip(items, *columns))))
            else:
                games[number] = call(module, "Adapter", decode(iter(fields)))
                answers.append("ok\tnone")
        except Missing:
            answers.append("missing")
        except Exception as error:
            is_fault = isinstance(error, (RecursionError, MemoryError))
            word = "fault" if is_fault else "todo" if isinstance(error, NotImplementedError) else "exception"
            what = f"{type(error).__name__}: {error}" if str(error) else type(error).__name__
            answers.append("\t".join([word, encode(what), encode(place_of(error))]))


def main():
    # The protocol gets the pipes to itself: prints go to standard error, and input() reads nothing.
    requests = open(os.dup(0), encoding="utf-8", newline="\n")
    output = open(os.dup(1), "w", encoding="utf-8", errors="replace", newline="\n")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stderr.reconfigure(encoding="utf-8", errors="backslashreplace")
    sys.stdout = sys.stderr
    sys.dont_write_bytecode = True
    import adapter

    print("kata-relay\t1\tpython", file=output, flush=True)
    serve(adapter, requests, output)


if __name__ == "__main__":
    main()
