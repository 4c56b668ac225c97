"""Shortening a win: drop a move, and the moves that then fail, if the rest still wins."""

from yukonrules._core.inline import arrays, codes, packed
from yukonrules._core.rules.board import Board
from yukonrules._core.rules.check import check

_MOST_FAILURES = 12  # A line that loses more moves than this hardly ever wins.
_MOST_WORK = 500_000  # In moves tried.


class Shortener:
    def __init__(self, board: Board, line: list[int]) -> None:
        self.board = board
        self._start = board.freeze()
        self._size = self._size_at_start = len(line)
        self._moves = arrays.ints(len(line))
        for index in range(self._size):
            self._moves[index] = line[index]
        # What each move is for, so that it can be made again when the cards lie elsewhere.
        self._cards = arrays.ints(len(line))
        self._beneaths = arrays.ints(len(line))
        self._ontos = arrays.ints(len(line))
        self._replay = arrays.ints(len(line))  # The rest of the line, without the next move.
        self._kept = 0  # How many moves have been found necessary in this pass.
        self._before = bytearray(self._start)  # The row after those.
        self._work = 0
        self._note_purposes()

    def line(self) -> list[int]:
        return [self._moves[index] for index in range(self._size)]

    def advance(self) -> bool:
        """Try to drop one more move, and say whether it is worth going on."""
        if self._kept == self._size:
            if self._size == self._size_at_start:
                return False
            self._kept, self._size_at_start = 0, self._size
            arrays.thaw(self._before, self._start)
        move = self._moves[self._kept]
        size = codes.ABSENT if self._is_essential(move) else self._win_without_next()
        if size == codes.ABSENT:
            self.board.restore(self._before, 0)
            self.board.play(move)
            self.board.save(self._before, 0)
            self._kept += 1
        else:
            for index in range(size):
                self._moves[self._kept + index] = self._replay[index]
            self._size = self._kept + size
            self._note_purposes()
        return self._work < _MOST_WORK

    def _is_essential(self, move: int) -> bool:
        return (move & packed.GOES_HOME) != 0 and not self.board.tables.take_backs

    def _note_purposes(self) -> None:
        board = self.board
        board.restore(self._before, 0)
        for index in range(self._kept, self._size):
            move = self._moves[index]
            if not (move & packed.DEALS):
                self._cards[index] = board.picked_up(move)
                self._beneaths[index] = board.beneath(move) & codes.FACE
                self._ontos[index] = board.top(packed.target(move))
            board.play(move)

    def _win_without_next(self) -> int:
        """Fill ``_replay``, and return its size if it wins, or else ABSENT."""
        self.board.restore(self._before, 0)
        size = failures = 0
        for index in range(self._kept + 1, self._size):
            move = self._same_move_now(index)
            self._work += 1
            if move:
                self.board.play(move)
                self._replay[size] = move
                size += 1
                continue
            failures += 1
            if failures > _MOST_FAILURES or self._is_essential(self._moves[index]):
                break
        return size if self.board.is_won() else codes.ABSENT

    def _same_move_now(self, index: int) -> int:
        """Return a legal move that puts the same card on the same card, or NO_MOVE."""
        board, move = self.board, self._moves[index]
        source, count, target = packed.source(move), packed.count(move), packed.target(move)
        if (move & packed.DEALS) or (
            count <= board.height(source)
            and board.picked_up(move) == self._cards[index]
            and board.top(target) == self._ontos[index]
        ):
            return move if check(board, source, count, target) == codes.LEGAL else packed.NO_MOVE
        self._work += board.tables.decks
        target = self._place_with_top(self._ontos[index], target)
        return packed.NO_MOVE if target == codes.ABSENT else self._move_to(target, index)

    def _place_with_top(self, top: int, like: int) -> int:
        """Return a place with the same rules as ``like`` that has this top, or ABSENT."""
        board, tables = self.board, self.board.tables
        if board.top(like) == top:
            return like
        for place in range(tables.places):
            if tables.area[place] == tables.area[like] and board.top(place) == top:
                if tables.admits[place] == tables.admits[like]:
                    return place
        return codes.ABSENT

    def _move_to(self, target: int, index: int) -> int:
        """Of several copies of the card, prefer one that uncovers the same card as before."""
        board, found = self.board, packed.NO_MOVE
        for source in range(board.tables.givers):
            end = board.floors[source + 1]
            for slot in range(end - 1, board.floors[source], -1):
                if board.row[slot] != self._cards[index]:
                    continue
                if check(board, source, end - slot, target) == codes.LEGAL:
                    found = board.tables.move(source, end - slot, target)
                    if board.row[slot - 1] & codes.FACE == self._beneaths[index]:
                        return found
        return found
