-- Works out what version 1 did not store. It changes nothing that is there, so a rescue runs it too.

-- Version 1 gave a game a new id at each save, so its ids are in the order of finishing.
-- Taking the id off and adding it again makes the running maximum rise at every game.
UPDATE games SET finish_order = ends.at FROM (
  SELECT id, id + max(coalesce(started_at, 0) + time_ms - id) OVER (ORDER BY id) AS at FROM games
  WHERE outcome IS NOT NULL AND NOT imported
    AND coalesce(started_at, 0) BETWEEN -1e15 AND 1e15 AND time_ms BETWEEN 0 AND 1e15
) AS ends WHERE games.id = ends.id AND finish_order IS NULL AND typeof(ends.at) = 'integer';

INSERT OR IGNORE INTO dailies
SELECT seed, uid, started_at, outcome, time_ms, practice FROM games JOIN recordings USING (id)
WHERE is_daily ORDER BY started_at, id;
