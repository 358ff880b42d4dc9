"""Checks the board that is its argument with libsudokuval, and solves it if it has one solution."""
import ctypes
import sys

UNIQUE = 1 << 2
PAIR = 2
Board = ctypes.c_ubyte * 81


class Place(ctypes.Structure):
    _fields_ = [("line", ctypes.c_uint64), ("column", ctypes.c_uint64)]


class Record(ctypes.Structure):
    _fields_ = [
        ("kind", ctypes.c_int),
        ("place", Place),
        ("board", Board),
        ("solution", Board),
        ("trouble", ctypes.c_char_p),
        ("trouble_place", Place),
        ("message", ctypes.c_char * 256),
    ]


class Problem(ctypes.Structure):
    _fields_ = [
        ("code", ctypes.c_int),
        ("in_solution", ctypes.c_bool),
        ("digit", ctypes.c_int),
        ("cell", ctypes.c_int),
        ("earlier_cell", ctypes.c_int),
        ("solutions", Board * 2),
    ]


library = ctypes.CDLL("libsudokuval.so.1")
board_pointer = ctypes.POINTER(Board)
library.sudokuval_parse.argtypes = [ctypes.c_char_p, ctypes.c_size_t, ctypes.POINTER(Record)]
library.sudokuval_parse.restype = ctypes.c_bool
library.sudokuval_check.argtypes = [
    board_pointer, board_pointer, ctypes.c_uint32, ctypes.POINTER(Problem), ctypes.c_size_t]
library.sudokuval_check.restype = ctypes.c_size_t
library.sudokuval_solve.argtypes = [board_pointer, ctypes.c_uint32, ctypes.c_uint64, board_pointer]
library.sudokuval_solve.restype = ctypes.c_uint64
library.sudokuval_code_name.restype = ctypes.c_char_p


def main(text: bytes) -> int:
    record = Record()
    if not library.sudokuval_parse(text, len(text), record):
        print(record.message.decode(), file=sys.stderr)
        return 2

    claimed = record.solution if record.kind == PAIR else None
    problem = Problem()
    if library.sudokuval_check(record.board, claimed, UNIQUE, problem, 1) > 0:
        row, column = divmod(problem.cell, 9)
        print(f"r{row + 1}c{column + 1}: {library.sudokuval_code_name(problem.code).decode()}")
        return 1

    solution = Board()
    library.sudokuval_solve(record.board, 0, 1, solution)
    print(bytes(solution).decode())
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1].encode()))
