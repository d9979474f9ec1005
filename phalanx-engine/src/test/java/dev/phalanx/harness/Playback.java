package dev.phalanx.harness;

import dev.phalanx.session.Database;
import dev.phalanx.session.Logon;
import dev.phalanx.session.Session;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;

/** One run of a SQL file, in one configuration, on a new database. */
final class Playback {
  private static final Duration PATIENCE = Duration.ofSeconds(Long.getLong("sql.patience", 120));

  private final SqlFile file;
  private final Configuration configuration;
  private final Path directory;
  private final Path fixtures;
  private final Map<String, Session> sessions = new HashMap<>();
  private final List<String> faults = new CopyOnWriteArrayList<>();
  private volatile int line;

  private Playback(SqlFile file, Configuration configuration, Path directory) throws IOException {
    this.file = file;
    this.configuration = configuration;
    this.directory = directory;
    fixtures = Files.createDirectory(directory.resolve("files"));
  }

  /** Runs the file in an empty directory, and gives everything that went wrong. */
  static List<String> faults(SqlFile file, Configuration configuration, Path directory)
      throws IOException, InterruptedException, ExecutionException {
    return new Playback(file, configuration, directory.toRealPath()).supervise();
  }

  /** Plays in a thread group of its own, which the threads that the engine starts inherit. */
  private List<String> supervise() throws InterruptedException, ExecutionException {
    ThreadGroup group = new ThreadGroup(file.name());
    FutureTask<Void> task =
        new FutureTask<>(() -> {
          play();
          return null;
        });
    Thread.ofPlatform().group(group).name("playback").daemon().start(task);
    try {
      task.get(PATIENCE.toSeconds(), TimeUnit.SECONDS);
      Leaks.threads(group).forEach(this::report);
    } catch (TimeoutException _) {
      report("no end after " + PATIENCE.toSeconds() + " s" + stacks(group));
    }
    return faults;
  }

  private void play() throws IOException {
    try {
      for (Step step : file.steps()) {
        line = step.line();
        play(step);
      }
    } finally {
      closeDatabase();
    }
  }

  private void play(Step step) throws IOException {
    if (step.has(Directive.REOPEN)) {
      closeDatabase();
    }
    for (String name : step.all(Directive.FILE)) {
      Files.createDirectories(fixtures.resolve(name).getParent());
      Files.write(fixtures.resolve(name), step.all(Directive.FILE_LINE));
    }
    Optional<String> user = step.first(Directive.AS);
    Session session =
        sessions.computeIfAbsent(
            step.first(Directive.ON).or(() -> user).orElse("main"), _ -> connect(user));
    if (step.has(Directive.MANUAL)) {
      session.setAutocommit(false);
    }
    String sql = step.sql().replace("${files}", fixtures.toString());
    Verdict.fault(step, Outcome.of(() -> session.execute(sql))).ifPresent(this::report);
  }

  private Session connect(Optional<String> user) {
    Logon logon = user.map(name -> new Logon(name, "secret", Map.of())).orElse(Logon.OWNER);
    Session session = Database.connect(directory.resolve("database").toString(), logon);
    configuration.setup().forEach(session::execute);
    return session;
  }

  private void closeDatabase() throws IOException {
    sessions.values().stream()
        .limit(1)
        .flatMap(session -> Leaks.ofIdle(session.database()).stream())
        .forEach(this::report);
    sessions.values().forEach(Session::close);
    sessions.clear();
    Leaks.openFiles(directory).forEach(this::report);
  }

  private void report(String fault) {
    faults.add(file.name() + ":" + line + " [" + configuration.name() + "]: " + fault);
  }

  private static String stacks(ThreadGroup group) {
    StringBuilder text = new StringBuilder();
    for (Thread thread : Leaks.members(group)) {
      text.append("\n  ").append(thread.getName());
      Stream.of(thread.getStackTrace())
          .limit(12)
          .forEach(frame -> text.append("\n    at ").append(frame));
    }
    return text.toString();
  }
}
