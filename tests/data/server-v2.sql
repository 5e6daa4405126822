-- A database of version 2. The keys are the hashes of 00…01 and 00…02. The room was last used in
-- the year 2286, so that it does not expire.
PRAGMA user_version = 2;
CREATE TABLE rooms (id TEXT PRIMARY KEY, room TEXT NOT NULL) STRICT;
CREATE TABLE clock (last_running INTEGER NOT NULL) STRICT;
INSERT INTO clock VALUES (9999999999999);
INSERT INTO rooms VALUES ('a-00000000000000000000000000000000', '{"table":');
INSERT INTO rooms VALUES ('a-0123456789abcdef0123456789abcdef', '{
  "table":{
    "game":[[7,6,4,false],[3,3,4]], "game_id":"5f0c2a7be1d94386", "names":["Bob","Ann"], "round":2, "turn":12, "revision":17,
    "earlier":[0,1,0], "forfeit":{"loser":"Black","on_time":true}, "take_back":null, "rematch":"Red", "minutes":3, "left":[170000,0]
  },
  "keys":["e0cca2965509df678c8064f5e0b90760","d2b1f1d83f0ad4f52dec8a1e2091f5c9"], "active":9999999999999, "since":9999999999999
}');
