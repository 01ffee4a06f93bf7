-- The writer moves a reservation's deadline with its show.
DROP TRIGGER "Show_moves_reservations" ON "Show";
DROP FUNCTION move_reservations();
