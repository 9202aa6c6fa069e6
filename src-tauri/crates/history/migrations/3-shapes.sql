-- As in `wrapped hexagons`; NULL for plain squares. Width and height are then the nominal ones.
ALTER TABLE games ADD COLUMN shape TEXT;
ALTER TABLE damaged_games ADD COLUMN shape TEXT;
