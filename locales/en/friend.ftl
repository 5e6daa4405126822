### Games with a friend on another device.
###
### A "live game" goes through a server. Without a server, the friends "play by links": after each move, one sends the other a new link.
### A "seat" is a player's place in a live game. It belongs to one browser, and a short "code" moves it to another.
### A "take-back" undoes a move, if the friend agrees. A "rematch" is the next game between the same two friends.
### "You" is always the user, one person. Nobody's gender is known: neither the user's, nor the friend's, nor that of any $name.

## The status above the board. Space is tight: about 22 characters. There is no full stop.
## $name is a player's name, such as "Ann", or their colour, such as "Red", if they gave no name.

# The heading of the form that makes an invitation.
friend-status-invite = Invite a friend
# Asks the user to reload the web page.
friend-status-reload = Please reload
# Describes a game that has not ended and cannot go on.
friend-status-unfinished = Unfinished
friend-status-waiting = Waiting for a friend
friend-status-invited = { $name } invites you
friend-status-move-not-sent = Move not sent yet
friend-status-sending-move = Sending your move…
# "Here" is this website, which has no server.
friend-status-no-server = No live games here
# The game that the link leads to does not exist.
friend-status-no-such-game = No such game
friend-status-connecting = Connecting…

## The form that makes an invitation, and the fields beside the board

friend-your-name = Your name
# The label of a list of time limits, as on a chess clock. About 12 characters.
friend-clock = Clock
# An entry in that list: no clock.
friend-clock-none = None
# An entry in that list: the minutes that each player has for the whole game. Keep it abbreviated.
friend-clock-minutes = { $minutes } min
# The label of a field that holds the link to send.
friend-invitation-link = Invitation link
# Describes an image for screen readers.
friend-qr-code = QR code of the invitation
# The label of a field that holds the code that moves a seat.
friend-seat-code = Code

## Buttons beside a field or the status. Each is a verb, of about 14 characters at most.

# Makes the invitation.
friend-button-invite = Invite
# Accepts an invitation.
friend-button-join = Join
# Leaves this screen. The game goes on, and the user can come back.
friend-button-leave = Leave
# Sends the invitation link.
friend-button-send = Send
friend-button-send-link = Send the link
# Sends a link that holds the user's latest move.
friend-button-send-move = Send your move
# Copies a link that contains the code that moves a seat. About 22 characters.
friend-button-copy-seat-link = Copy link with code
# Submits that code, so that the user plays on in this browser.
friend-button-take-seat = Take my seat

## Buttons under the board. Three share a row on a phone, so each has about 12 characters.

# Asks the friend for permission to take back a move, in a live game.
friend-button-take-back = Take back
# Allows the friend's take-back.
friend-button-accept = Accept
# Refuses the friend's take-back.
friend-button-decline = Decline
# Gives up the game, as in chess.
friend-button-resign = Resign
# This button and the next answer friend-confirm-resign. They share a row, so each has about 18 characters.
friend-button-confirm-resign = Yes, resign
friend-button-keep-playing = Keep playing
# Reloads the web page.
friend-button-reload = Reload

## Rarely needed buttons, each on a line of its own. About 40 characters.

# Offered when the server cannot be reached.
friend-button-play-by-links = Play by links instead
# Stops exchanging moves with the friend, and plays the rest of the game on this device.
friend-button-finish-here = Finish on this device
friend-button-move-seat = Move my seat to another browser
# For a spectator whose seat in this game is in another browser. It asks for the code.
friend-button-enter-seat-code = I am a player, in another browser

## Short labels after a player's name, as in "Ann  connected · 2 wins"

# Marks the user's own name.
friend-presence-you = you
# The player has the game open. Prefer a word that suits any gender, such as "online".
friend-presence-connected = connected
# The player does not have the game open.
friend-presence-away = away
# A noun: how many games the player has won in this match. $count may be 0.
friend-win-count = { $count ->
    [one] { $count } win
   *[other] { $count } wins
}

## Problems with the connection, in a banner beside the board. "Trying again…" says what the page is doing.

friend-problem-server-unreachable = The server cannot be reached. Trying again…
# The page was opened at an address such as localhost. "Computer" is the device here, not the opponent.
friend-problem-local-link = Only this computer can open this link. For a friend, open the page by its network address.
friend-problem-seat-not-stored = This browser cannot store your seat. Keep this tab open, or move the seat to another browser.
friend-problem-no-server = This site has no server, so this live game cannot be opened here.
# "Saved games" is the name of the screen that lists the user's games.
friend-problem-game-gone = The server no longer has this game. Your copy is in Saved games.
friend-problem-no-such-game = The link is incomplete, or nobody has played here for a week.
# The page's version is out of date. Reloading it will not lose the game.
friend-problem-page-outdated = This page is older than the server. Your game is safe.
friend-problem-server-busy = The server cannot take this game just now. Trying again…
friend-offline = No connection. Trying again…
friend-offline-move-kept = No connection. Your move is kept, and is sent once this site is open and connected.
friend-offline-move-not-kept = No connection. Keep this tab open, or your move will not be sent.
# The resignation is the user's giving up the game.
friend-offline-resignation = No connection, so your resignation is not sent yet. Trying again…
# The invitation link will appear when the server answers.
friend-offline-invitation = No connection. The link to send comes once the server answers.
# The user pressed a button, such as game-rematch.
friend-offline-button = No connection, so what you pressed is not sent yet. Trying again…

## Why a move or a button is refused, under the board

# "Invite" quotes friend-button-invite, and "mode" is the choice whose label is the message called mode.
friend-refused-not-invited = Press Invite, or choose another mode.
friend-refused-no-game = There is no game here yet.
friend-refused-cannot-continue = The game cannot go on here.
# "Join" quotes friend-button-join.
friend-refused-not-joined = Press Join first.
friend-refused-friend-not-joined = Your friend has yet to join.
friend-refused-column-full = That column is full.
# The user has already made their move.
friend-refused-already-moved = You have moved already.
friend-refused-awaiting-server = Wait for the server to answer.
friend-refused-friends-turn = It is your friend's turn.
# The user has already asked for a take-back.
friend-refused-already-asked = You have asked already.
friend-refused-just-declined = A take-back was just declined. You can ask after the next move.
friend-refused-nothing-to-take-back = You have no move to take back.
# Eight characters in all.
friend-refused-malformed-code = A code has eight letters and digits.
# "That" is taking a seat with a code.
friend-refused-not-connected = That needs a connection.

## Under the board, while the user makes an invitation

friend-looking-for-server = Looking for a server…
friend-server-found = Send one link, and play live. Nobody needs an account.
# "You" is both friends here, and "one" is one link.
friend-no-server-found = There is no server here, so you play by links: one after each move.
# "It" is the server. This stands under friend-problem-server-unreachable.
friend-invitation-awaits-server = Your invitation is made once it answers.

## Under the board, in a game by links

friend-links-game-not-saved = This game is not saved in this browser. Open the latest link from your friend.
# The user chose friend-button-finish-here. "Saved games" is the name of the screen that lists the user's games.
friend-links-game-closed = This game went on without links. It is in Saved games.
friend-links-send-last-move = Send the last move, so that your friend sees the end.
# $name is the friend's name. "One" is one link.
friend-links-invited = { $name } invites you to play by links: one after each move.
friend-links-invited-unnamed = A friend invites you to play by links: one after each move.
friend-links-send-link = Send the link, and open the one that comes back.
friend-links-make-move = You play by links. Make your move, and then send it.

## Under the board, in a live game.
## $name is a player's name, such as "Ann", or their colour, such as "Red", if they gave no name.

# "The code" is a QR code here.
friend-send-invitation = Send the link, or let your friend scan the code.
# $colour is the user's colour, such as "Red". $rules is a list of labels, such as "7x6, 4 in a row".
friend-offered-game = You will play { $colour }. { $rules }.
# The same, with one more label in the list: the minutes on each player's clock.
friend-offered-game-with-clock = You will play { $colour }. { $rules }, { $minutes } min each.
# "Analyze" quotes game-analyze. "Off" means unavailable.
friend-first-moves = Analyze and hints are off until the game ends.
# "Each of you" is the two friends. "Analyze" quotes game-analyze.
friend-first-moves-with-clock = The clocks start once each of you has moved. Analyze is off until the game ends.
# The user is a spectator.
friend-watching = You are watching.
friend-watching-without-seat = You are watching. This browser has no seat.
friend-player-away = { $name } is away, and can come back by the same link.
# A question. The buttons friend-button-confirm-resign and friend-button-keep-playing answer it.
friend-confirm-resign = Resign, and lose this game?
friend-you-resigned = You resigned.
friend-player-resigned = { $name } resigned.
friend-you-ran-out-of-time = You ran out of time.
friend-player-ran-out-of-time = { $name } ran out of time.
friend-you-asked-rematch = You asked for a rematch.
friend-player-asked-rematch = { $name } asked for a rematch.
friend-you-asked-take-back = You asked to take a move back.
friend-player-asked-take-back = { $name } asked to take a move back.
friend-you-declined-take-back = You declined the take-back.
friend-player-declined-take-back = { $name } declined the take-back.
friend-you-accepted-take-back = You accepted the take-back.
friend-player-accepted-take-back = { $name } accepted the take-back.
# In this message and the next, a move was made while a request for a take-back was waiting, which cancelled the request.
friend-you-cancelled-take-back = You moved, so the take-back is cancelled.
friend-player-cancelled-take-back = { $name } moved, so the take-back is cancelled.
friend-server-restored-backup = The server has gone back to an earlier copy of this game.

## Under the board and in notices, while a seat moves to another browser

friend-seat-awaiting-code = Waiting for the code…
# "Give it" is to type the code into that browser. "It works" is about the code.
friend-seat-show-code = Open this game in the other browser, and give it this code. It works once, for ten minutes.
# "Move my seat" quotes the start of friend-button-move-seat.
friend-seat-get-code = In the browser that has your seat, press Move my seat to get a code.
# "Take my seat" quotes friend-button-take-seat.
friend-seat-submit-code = Press Take my seat to play on in this browser.
friend-seat-code-sent = If nothing happens, that code is wrong, or no longer works. Ask your other browser for a new one.
friend-seat-code-expired = That code no longer works. Ask for another if you still need one.
friend-seat-moved-away = Your seat has moved to the other browser.
friend-seat-moved-here = Your seat is in this browser now.
friend-seat-here-already = This browser has a seat in this game already.

## Notices in a game by links. "That link" is the one that the user has just opened. To "answer" a move is to play the next one.

# The user should paste the link into a message to their friend.
friend-link-copied = Link copied. Paste it into a message to your friend.
friend-link-older = That link is older than this game, which has gone on.
friend-link-contradicts = That link contradicts your saved game, so it is a separate game.
friend-link-from-another-friend = Another friend has answered your invitation, so this is a separate game.
# "This one" is the move now on the board.
friend-link-changed-move = Your friend has taken their last move back, and played this one.
friend-link-changed-move-too-late = That link changes a move that you have answered, so your game stands as it was.
# "Stands" means that the move still counts.
friend-link-answers-undone-move = Your friend has answered the move that you took back, so that move stands.
friend-link-has-own-moves = That link has moves for your side that were not made in this browser.
# "The last game" is the previous one. $result is one of the friend-result clauses below, such as "you won".
friend-link-previous-game-ended = The last game has ended: { $result }.
# "This" is the game now on the board. The sentence may follow the one above.
friend-link-is-rematch = This is the rematch.
# The user pressed game-rematch, and the page opened the rematch that already existed.
friend-rematch-begun-already = Your rematch had begun already, and this is it.

## Notices, on any screen, about a game that is not on the screen.
## $name is the friend's name, such as "Ann". Each "-unnamed" message is for a friend who gave no name.

# In this message and the next, $result is one of the friend-result clauses below, such as "you won".
friend-game-ended = Your game with { $name } has ended: { $result }.
friend-game-ended-unnamed = Your game with a friend has ended: { $result }.
friend-news-move-not-sent = No connection, so your move against { $name } is not sent yet.
friend-news-move-not-sent-unnamed = No connection, so your move against your friend is not sent yet.
friend-news-take-back-asked = { $name } asks to take a move back.
friend-news-take-back-asked-unnamed = Your friend asks to take a move back.
friend-news-rematch-asked = { $name } asks for a rematch.
friend-news-rematch-asked-unnamed = Your friend asks for a rematch.
friend-news-your-turn = It is your turn against { $name }.
friend-news-your-turn-unnamed = It is your turn against your friend.
friend-news-rematch-begun = Your rematch with { $name } has begun.
friend-news-rematch-begun-unnamed = Your rematch with your friend has begun.
# $count is 2 or more.
friend-news-several = { $count } games with friends are waiting for you.
# The user's move reached the server too late. "It" is the move.
friend-move-not-played = Your move in column { $column } was not played: the game changed before it arrived.

## How a game ended for the user. Each is a whole clause, which follows a colon in another message and has no full stop.

friend-result-won = you won
friend-result-lost = you lost
friend-result-draw = it is a draw
