"""Checks the board that is its argument with libsudokuval, and solves it if it is a proper puzzle."""
import ctypes
import sys

UNIQUE = 1 << 2
Board = ctypes.c_char * 81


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
library.sudokuval_check.argtypes = [
    board_pointer, board_pointer, ctypes.c_uint32, ctypes.POINTER(Problem), ctypes.c_size_t]
library.sudokuval_check.restype = ctypes.c_size_t
library.sudokuval_solve.argtypes = [board_pointer, ctypes.c_uint32, ctypes.c_uint64, board_pointer]
library.sudokuval_solve.restype = ctypes.c_uint64
library.sudokuval_code_name.restype = ctypes.c_char_p


def board_of(cells: str) -> ctypes.Array:
    """The library takes any other character for an empty cell, so a typo would pass."""
    if len(cells) != 81 or set(cells) - set(".0123456789"):
        raise ValueError("expected 81 digits and dots")
    return Board.from_buffer_copy(cells.encode())


def main(cells: str) -> int:
    board, solution, problem = board_of(cells), Board(), Problem()
    if library.sudokuval_check(board, None, UNIQUE, problem, 1) > 0:
        row, column = divmod(problem.cell, 9)
        print(f"r{row + 1}c{column + 1}: {library.sudokuval_code_name(problem.code).decode()}")
        return 1
    library.sudokuval_solve(board, 0, 1, solution)
    print(solution.raw.decode())
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
