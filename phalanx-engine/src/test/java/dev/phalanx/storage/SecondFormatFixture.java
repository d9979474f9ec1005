package dev.phalanx.storage;

import dev.phalanx.session.Database;
import dev.phalanx.session.Session;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Writes the database that {@link SecondFormatTest} reads. Run it once, when the format is fixed:
 * its files must never be written again.
 */
final class SecondFormatFixture {
  static final Path DIRECTORY = Path.of("src/test/resources/databases/version-2");

  private static final String SCRIPT =
      """
      CREATE SCHEMA sales
      CREATE PROFILE modest LIMIT SESSIONS_PER_USER 2
      CREATE USER analyst IDENTIFIED BY secret PROFILE modest
      GRANT CONNECT TO analyst
      CREATE SEQUENCE sales.tickets START WITH 100 INCREMENT BY 10 MAXVALUE 1000 CYCLE ORDER CACHE 5
      CREATE TABLE sales.orders (id NUMBER GENERATED ALWAYS AS IDENTITY, \
      ticket NUMBER DEFAULT tickets.NEXTVAL, amount NUMBER DEFAULT ON NULL 1, twice AS (amount * 2))
      INSERT INTO sales.orders (amount) VALUES (5)
      CREATE TABLE orders AS SELECT LEVEL n, 'k' || LEVEL label FROM dual CONNECT BY LEVEL <= 17000
      CREATE GLOBAL TEMPORARY TABLE brief (n NUMBER)
      CREATE GLOBAL TEMPORARY TABLE lasting (n NUMBER) ON COMMIT PRESERVE ROWS
      CREATE VIEW sales.large AS SELECT * FROM orders WHERE amount > 0 WITH CHECK OPTION
      CREATE VIEW fixed (number_of) AS SELECT n FROM orders WITH READ ONLY
      CREATE SYNONYM tickets FOR sales.tickets
      CREATE PUBLIC SYNONYM large FOR sales.large
      COMMENT ON TABLE sales.orders IS 'of a table'
      COMMENT ON COLUMN sales.orders.amount IS 'of a column'
      COMMENT ON TABLE fixed IS 'of a view'
      COMMENT ON COLUMN fixed.number_of IS 'of a view''s column'
      CREATE VIEW dropped AS SELECT 1 n FROM dual
      DROP VIEW dropped
      CREATE TABLE kinds (f BINARY_FLOAT, c CLOB, r RAW(4), z TIMESTAMP(3) WITH TIME ZONE, \
      l TIMESTAMP WITH LOCAL TIME ZONE, y INTERVAL YEAR(3) TO MONTH, s INTERVAL DAY(4) TO SECOND(9), \
      i ROWID)
      INSERT INTO kinds VALUES (1.5f, 'long text', HEXTORAW('00FF'), \
      TIMESTAMP '2024-03-09 12:00:00.125 Europe/Paris', TIMESTAMP '2024-03-09 12:00:00 +01:00', \
      INTERVAL '1-2' YEAR TO MONTH, INTERVAL '3 04:05:06.000000007' DAY TO SECOND(9), NULL)
      CREATE INDEX kinds_all ON kinds (f, r, y, s, l, z)
      ALTER TABLE orders ADD CONSTRAINT orders_pk PRIMARY KEY (n)
      CREATE BITMAP INDEX orders_label ON orders (label DESC) PARALLEL 2
      CREATE TABLE items (n NUMBER CONSTRAINT items_fk REFERENCES orders ON DELETE CASCADE, \
      sold DATE, price NUMBER CONSTRAINT items_check CHECK (price > 0) RELY DISABLE, \
      CONSTRAINT items_uk UNIQUE (sold, price) ENABLE NOVALIDATE) \
      PARTITION BY RANGE (sold) INTERVAL (INTERVAL '1' MONTH) SUBPARTITION BY HASH (n) SUBPARTITIONS 2 \
      (PARTITION early VALUES LESS THAN (DATE '2024-01-01'))
      CREATE INDEX items_n ON items (n) LOCAL
      CREATE INDEX items_price ON items (price) INVISIBLE
      INSERT INTO items SELECT n, DATE '2023-12-01' + n, (n - 50) / 4 FROM orders WHERE n <= 100
      ALTER INDEX items_price UNUSABLE
      CREATE TABLE regions (code CHAR(2)) PARTITION BY LIST (code) \
      (PARTITION north VALUES ('NO', 'SE'), PARTITION rest VALUES (DEFAULT))
      INSERT INTO regions VALUES ('SE'), ('IT'), (NULL)
      CREATE TABLE notes AS SELECT LEVEL n, CASE WHEN MOD(LEVEL, 7) > 0 THEN 'note ' || LEVEL END text, \
      'kind ' || MOD(LEVEL, 3) kind FROM dual CONNECT BY LEVEL <= 33000
      DELETE FROM notes WHERE MOD(n, 10) = 0
      ALTER TABLE notes ADD (added VARCHAR2(3) DEFAULT 'old')
      CREATE TABLE spread (n NUMBER REFERENCES orders ON DELETE SET NULL, code VARCHAR2(5)) \
      PARTITION BY HASH (code) (PARTITION h1, PARTITION h2, PARTITION h3)
      CREATE UNIQUE INDEX spread_code ON spread (code)
      INSERT INTO spread SELECT n, label FROM orders WHERE n <= 30
      DELETE FROM spread WHERE n = 30
      CREATE INDEX spread_gone ON spread (n)
      DROP INDEX spread_gone
      """;

  private SecondFormatFixture() {}

  public static void main(String[] arguments) throws IOException {
    Path directory = Files.createDirectory(DIRECTORY);
    try (Session session = Database.connect(directory.toString())) {
      SCRIPT.lines().forEach(session::execute);
      session.execute("COMMIT");
    }
    Files.delete(directory.resolve("phalanx.lock"));
  }
}
