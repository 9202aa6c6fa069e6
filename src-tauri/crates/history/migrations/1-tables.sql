-- "CLWR", so that a backup can be told from any other database.
PRAGMA application_id = 1129076562;

-- Small rows, apart from the recordings, so that statistics read little.
CREATE TABLE games (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  uid INTEGER NOT NULL UNIQUE,
  imported INTEGER NOT NULL,
  -- won, lost or abandoned; NULL while the game goes on
  outcome TEXT,
  -- milliseconds since 1970
  started_at INTEGER,
  width INTEGER NOT NULL,
  height INTEGER NOT NULL,
  mines INTEGER NOT NULL,
  mode TEXT NOT NULL,
  asked_grade TEXT,
  is_daily INTEGER NOT NULL,
  -- a countdown's
  limit_seconds INTEGER,
  grade TEXT,
  practice TEXT,
  pauses INTEGER NOT NULL,
  left_chorded INTEGER NOT NULL,
  name TEXT NOT NULL,
  time_ms INTEGER NOT NULL,
  -- NULL while the game goes on
  bbbv INTEGER,
  bbbv_solved INTEGER,
  openings INTEGER,
  islands INTEGER,
  left_clicks INTEGER,
  right_clicks INTEGER,
  double_clicks INTEGER,
  effective_clicks INTEGER,
  flags INTEGER,
  no_flags INTEGER
) STRICT;

CREATE TABLE recordings (
  id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
  seed INTEGER NOT NULL,
  start_x INTEGER,
  start_y INTEGER,
  packed BLOB NOT NULL
) STRICT;

CREATE INDEX unfinished_games ON games (started_at) WHERE outcome IS NULL;
CREATE INDEX daily_games ON games (started_at) WHERE is_daily;

CREATE TABLE drills (
  -- the rows that the player sees, then the rows of the layout
  position TEXT PRIMARY KEY,
  pattern TEXT NOT NULL,
  is_own INTEGER NOT NULL,
  -- right answers in a row
  run INTEGER NOT NULL,
  due_at INTEGER NOT NULL
) STRICT;

CREATE TABLE drill_answers (
  at INTEGER NOT NULL,
  pattern TEXT NOT NULL,
  is_solved INTEGER NOT NULL,
  PRIMARY KEY (pattern, at)
) STRICT;

CREATE TABLE channel_times (
  at INTEGER PRIMARY KEY,
  side INTEGER NOT NULL,
  time_ms INTEGER NOT NULL
) STRICT;
