### Why a move wins, draws or loses, in words that a beginner knows.

## How well the computer plays, from 1 to 12. Five levels have a name, and the others a number.
## They are entries in a list, and also stand in brackets, as in "Computer (Easy)". Keep them short.

# Level 1, which plays at random.
level-random = Random
level-easy = Easy
level-medium = Medium
level-hard = Hard
# Level 12, which makes no mistakes.
level-perfect = Perfect
level-numbered = Level { $number }
