package dev.phalanx.sql;

import static dev.phalanx.sql.Trees.query;
import static dev.phalanx.sql.Trees.select;
import static dev.phalanx.sql.Trees.shape;
import static dev.phalanx.sql.Trees.statement;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.phalanx.runtime.Degree;
import dev.phalanx.sql.tree.Hint;
import dev.phalanx.sql.tree.Query;
import dev.phalanx.sql.tree.SelectItem;
import dev.phalanx.sql.tree.Statement;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StatementSyntaxTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          select unique a b from t u; | SELECT DISTINCT A AS B FROM T AS U
          select 1 union select 2 intersect select 3 | (select 1 union distinct select 2) intersect (select 3)
          select 1 from t except select 2 | select 1 from t minus select 2
          select * from a left join b on x join c on y | select * from (a left outer join b on x) inner join c on y
          select * from a join b join c on x on y | select * from a join (b join c on x) on y
          select * from a cross join b natural full join c | select * from (a cross join b) natural full outer join c
          select * from a join (select 1) using (x) | select * from (a join ((select 1)) using (x))
          select * from t outer, u inner where x | select * from t "OUTER", u "INNER" where x
          select * from ((select 1) a join b on x) | select * from (select 1) a join b on x
          select * from (((select 1)) union select 2) v | select * from (select 1 union select 2) v
          select * from ((values (1), (2))) v (a) | select * from (values (1), (2)) as v (a)
          select * from table(p.f) x | select * from p.f() x
          select * from table(p.f(1, format => 'x')) | select * from p.f(1, format => 'x')
          select * from t limit 5 offset 2 | select * from t offset 2 rows fetch next 5 rows only
          select * from t limit (1) | select * from t fetch first row only
          select * from t order by a, b desc | select * from t order by a asc nulls last, b desc nulls first
          select 1 from t having x group by a, b   | select 1 from t group by a, b having x
          select 1 from t start with a connect by b | select 1 from t connect by b start with a
          select 1 /*+ no hint here */ -- nor here | select 1
          insert into t (a) (select 1) | insert into t (a) select 1
          delete t x where a | delete from t x where a
          drop table t cascade constraints purge | drop table t cascade
          commit work | commit
          alter table t nologging parallel (degree 4 instances 1) | alter table t parallel 4
          alter table t parallel (degree default) | alter table t parallel
          alter table t noparallel | alter table t parallel 1
          create table t (a int constraint c not null enable, b date null) | create table t (a int not null, b date)
          copy t from 'f' with (format = csv, null '') | copy t from 'f' (format 'CSV', "NULL" '')
          alter session set a = 32m b = true c = -0.5 d = 11.2.0.4 | alter session set a = '32M' b = 'TRUE' c = '-0.5' d = '11.2.0.4'
          """)
  void spellingsMeanTheSame(String spelling, String plain) {
    assertEquals(shape(statement(plain)), shape(statement(spelling)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "tablespace users pctfree 0 pctused 40 initrans 1 maxtrans 255",
        "storage (initial 64k next 1M maxextents unlimited buffer_pool default)",
        "compress nologging cache",
        "compress for query high",
        "compress for all operations",
        "row store compress advanced enable row movement",
        "column store compress for archive low no row level locking",
        "segment creation immediate organization heap nocompress unrecoverable nomonitoring",
        "inmemory memcompress for capacity high priority critical"
      })
  void physicalPropertiesLeaveNoTrace(String properties) {
    assertEquals(
        shape(statement("create table t parallel 2 as select 1")),
        shape(statement("create table t " + properties + " parallel 2 as select 1")));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "value",
        "year",
        "date",
        "level",
        "limit",
        "offset",
        "fetch",
        "text",
        "first",
        "rows",
        "left",
        "join",
        "end",
        "desc",
        "escape",
        "interval",
        "timestamp",
        "trim",
        "start",
        "except",
        "if",
        "number",
        "comment",
        "using"
      })
  void keywordsServeAsNames(String word) {
    for (String template :
        List.of(
            "select 1 @, 2 as @ from @ @ where @.@ like @ group by @ order by @ desc",
            "create table @ (@ date)",
            "insert into @ (@) values (@)")) {
      String quoted = '"' + word.toUpperCase(Locale.ROOT) + '"';
      assertEquals(
          shape(statement(template.replace("@", quoted))),
          shape(statement(template.replace("@", word))));
    }
  }

  @Test
  void withEnclosesOrderBy() {
    Query.With with = (Query.With) query("with v (a) as (select 1) select * from v order by a");
    assertEquals("[A]", with.queries().getFirst().columns().toString());
    assertEquals(1, ((Query.Ordered) with.body()).keys().size());
  }

  @Test
  void itemsKeepTheTextThatNamesThem() {
    SelectItem item = select("select sum( a /* c */ ) || 'x y' from t").items().getFirst();
    assertEquals("SUM(A)||'XY'", ((SelectItem.Value) item).text());
  }

  @Test
  void scopeIsNotASetting() {
    Statement.AlterSystem alter =
        (Statement.AlterSystem) statement("alter system set a = 1 scope = both");
    assertEquals(Statement.Scope.BOTH, alter.scope());
    assertEquals("[Setting[name=A, value=1]]", alter.settings().toString());
  }

  @Test
  void explainHoldsItsStatement() {
    assertEquals(
        shape(
            new Statement.Explain(
                Statement.ExplainMode.PLAN, "q1", statement("delete t"), "delete t")),
        shape(statement("explain plan set statement_id = 'q1' for delete t")));
  }

  @Test
  void forceTakesADegree() {
    assertEquals(
        new Statement.AlterSessionParallel(
            Statement.ParallelMode.FORCE, Statement.ParallelWork.QUERY, new Degree.Exactly(8)),
        statement("alter session force parallel query parallel 8"));
  }

  @Test
  void hintsAreReadLeniently() {
    assertEquals(
        List.of(
            new Hint("PARALLEL", List.of("T", "4"), "parallel (t, 4)"),
            new Hint("ORDERED", List.of(), "ordered"),
            new Hint("FULL", List.of("@SEL$1", "a b@SEL$1"), "full(@\"SEL$1\" \"a b\"@sel$1)"),
            new Hint("INDEX", List.of("T", "(A, B)"), "index(t (a, b))"),
            new Hint("OPEN(", List.of(), "open('x *")),
        select(
                "select /*+ parallel (t, 4), ordered )! full(@\"SEL$1\" \"a b\"@sel$1) index(t (a, b)) open('x **/ 1")
            .hints());
    assertEquals(
        List.of(new Hint("NO_PARALLEL", List.of(), "no_parallel")),
        select("select --+ no_parallel\n 1").hints());
    assertEquals(List.of(), select("select /* + parallel */ 1").hints());
  }
}
