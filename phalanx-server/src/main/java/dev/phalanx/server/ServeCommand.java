package dev.phalanx.server;

import dev.phalanx.jdbc.RemoteAccess;
import dev.phalanx.server.console.Console;
import dev.phalanx.server.console.ConsoleOptions;
import dev.phalanx.server.flight.FlightSqlServer;
import java.io.IOException;
import java.io.PrintWriter;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/**
 * The {@code phalanx serve} command. Its thread waits for the signal to stop, and then for the
 * database to drain.
 */
@Command(
    name = "phalanx serve",
    description =
        "Serves a database over Arrow Flight SQL and in a web console, until SIGTERM or Ctrl-C.",
    sortOptions = false)
@SuppressWarnings({"NullAway.Init", "FieldCanBeFinal"}) // picocli sets the fields.
final class ServeCommand implements Callable<Integer> {
  @Spec private CommandSpec command;

  @Parameters(paramLabel = "DATABASE", description = "A directory, created if absent.")
  private Path directory;

  @Option(
      names = "--host",
      paramLabel = "ADDRESS",
      description = "Listen here, not on loopback. Any other address needs TLS.")
  private InetAddress address = InetAddress.getLoopbackAddress();

  @Option(
      names = "--port",
      paramLabel = "PORT",
      description = "For Flight SQL; 0 takes a free one. Default: ${DEFAULT-VALUE}.")
  private int port = Endpoint.DEFAULT_PORT;

  @ArgGroup private ConsoleOptions consoleOptions = new ConsoleOptions();

  @ArgGroup(exclusive = false)
  private @Nullable TlsFiles tlsFiles;

  @Option(
      names = "--reset-password",
      description = "Give the owner a new random password, and show it.")
  private boolean resetsPassword;

  @Option(
      names = "--password-file",
      paramLabel = "FILE",
      description = "Make the file's first line the owner's password.")
  private @Nullable Path passwordFile;

  @Option(names = "--max-sessions", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}.")
  private int maxSessions = 500;

  @Option(
      names = "--max-request-mb",
      paramLabel = "N",
      description = "The largest statement or record batch. Default: ${DEFAULT-VALUE}.")
  private int maxRequestMegabytes = 32;

  @Option(
      names = "--drain-seconds",
      paramLabel = "N",
      description =
          "How long a shutdown waits for statements and transactions. Default: ${DEFAULT-VALUE}.")
  private int drainSeconds = 20;

  @SuppressWarnings("unused") // picocli reads it.
  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  private boolean help;

  private final Termination termination;

  static final class TlsFiles {
    @Option(
        names = "--tls-certificate",
        required = true,
        paramLabel = "FILE",
        description = "The server's certificate and its chain, in PEM.")
    private Path certificates;

    @Option(
        names = "--tls-key",
        required = true,
        paramLabel = "FILE",
        description = "Its private key, in PEM (PKCS #8).")
    private Path key;
  }

  ServeCommand(Termination termination) {
    this.termination = termination;
  }

  @Override
  public Integer call() throws IOException, SQLException {
    checkOptions();
    Endpoint endpoint =
        new Endpoint(
            address,
            Optional.ofNullable(tlsFiles).map(files -> new Tls(files.certificates, files.key)));
    // Unusable files are to be reported before anything is created.
    endpoint.tls().ifPresent(Tls::context);
    PrintWriter out = command.commandLine().getOut();
    try (ServedDatabase database =
        ServedDatabase.open(directory.toAbsolutePath().toString(), maxSessions)) {
      settlePassword(database.access(), out);
      try (FlightSqlServer flight =
              new FlightSqlServer(database, endpoint, port, maxRequestMegabytes << 20);
          Console console = consoleOptions.start(database, endpoint)) {
        announce(endpoint, flight.port(), out);
        if (console != null) {
          out.println("Console:    " + console.url());
        }
        out.println("Ready. Ctrl-C or SIGTERM stops the server.");
        out.flush();
        termination.awaitRequest();
        drain(database, out);
      }
    }
    out.println("Stopped.");
    return 0;
  }

  private void checkOptions() {
    checkRange("--port", port, 0, 65_535);
    checkRange("--console-port", consoleOptions.port().orElse(0), 0, 65_535);
    checkRange("--max-sessions", maxSessions, 1, Integer.MAX_VALUE);
    checkRange("--max-request-mb", maxRequestMegabytes, 1, 1024);
    checkRange("--drain-seconds", drainSeconds, 0, Integer.MAX_VALUE);
    if (resetsPassword && passwordFile != null) {
      throw new ParameterException(
          command.commandLine(), "Give --reset-password or --password-file, not both.");
    }
  }

  private void checkRange(String option, int value, int min, int max) {
    if (value < min || value > max) {
      throw new ParameterException(
          command.commandLine(), "%s must be from %d to %d.".formatted(option, min, max));
    }
  }

  private void settlePassword(RemoteAccess access, PrintWriter out)
      throws IOException, SQLException {
    if (passwordFile != null) {
      // Editors on Windows start a file with a byte order mark.
      access.setOwnerPassword(
          Files.readString(passwordFile).replace("\uFEFF", "").lines().findFirst().orElse(""));
      return;
    }
    Optional<String> fresh =
        resetsPassword ? Optional.of(access.resetOwnerPassword()) : access.generateOwnerPassword();
    if (fresh.isPresent()) {
      out.println("Password of user PHALANX: " + fresh.get());
      out.println("Keep it, for it is shown only now. --reset-password makes another.");
      out.flush();
    }
  }

  private static void announce(Endpoint endpoint, int port, PrintWriter out) {
    String authority = endpoint.authority(port);
    boolean encrypts = endpoint.tls().isPresent();
    out.println("Flight SQL: " + (encrypts ? "grpc+tls://" : "grpc://") + authority);
    out.println(
        "JDBC:       jdbc:arrow-flight-sql://"
            + authority
            + (encrypts ? "" : "?useEncryption=false"));
    out.println(
        "            That driver ignores setAutoCommit and rollback. For transactions, give it the");
    out.println(
        "            property autocommit=false, and run COMMIT and ROLLBACK as statements.");
    out.println(
        "Shell:      phalanx --connect "
            + authority
            + (encrypts ? " --tls" : "")
            + " --user phalanx");
  }

  private void drain(ServedDatabase database, PrintWriter out) {
    out.println("Waiting up to " + drainSeconds + " s for statements and transactions.");
    out.flush();
    int stopped = database.drain(Duration.ofSeconds(drainSeconds));
    if (stopped > 0) {
      out.println("Sessions that were still at work, and have been rolled back: " + stopped);
    }
  }
}
