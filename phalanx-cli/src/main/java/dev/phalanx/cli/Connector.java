package dev.phalanx.cli;

import java.io.Console;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Objects;
import java.util.Properties;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/**
 * The options that say which database is meant, and the one place that connects to it. While one
 * thread asks for a missing password, others that connect wait on its monitor.
 */
final class Connector {
  @Parameters(
      arity = "0..1",
      paramLabel = "DATABASE",
      description = "A directory, created if absent. Without one, the database is a scratch one.")
  private @Nullable Path database;

  @Option(
      names = "--connect",
      paramLabel = "HOST:PORT",
      description = "Use the database of a running 'phalanx serve'.")
  private @Nullable String server;

  @Option(
      names = "--tls",
      description = "Connect with TLS even on loopback. Any other address always has it.")
  private boolean tls;

  @Option(
      names = "--trust",
      paramLabel = "FILE",
      description = "Connect with TLS, and trust the certificates in this PEM file.")
  private @Nullable Path trust;

  @Option(
      names = "--cluster",
      paramLabel = "MASTER",
      description = "Run parallel servers on this Spark cluster, such as spark://host:7077.")
  private @Nullable String cluster;

  @Option(
      names = "--user",
      paramLabel = "NAME",
      description = "Connect as this user, not as the owner.")
  private String user = "";

  @Option(
      names = "--password",
      interactive = true,
      defaultValue = "${env:PHALANX_PASSWORD:-}",
      description = "Ask for the user's password, rather than take it from PHALANX_PASSWORD.")
  private String password = "";

  static Connector to(@Nullable Path database) {
    Connector connector = new Connector();
    connector.database = database;
    return connector;
  }

  /** Opens another session of the same database each time. Any thread may call it. */
  Connection open() throws SQLException {
    if (server != null) {
      prepareForServer();
    } else if (tls || trust != null) {
      throw new SQLException("phalanx: --tls and --trust go with --connect");
    }
    Properties properties = new Properties();
    if (tls) {
      properties.setProperty("tls", "true");
    }
    if (trust != null) {
      properties.setProperty("trust", trust.toString());
    }
    if (cluster != null) {
      properties.setProperty("cluster", cluster);
    }
    properties.setProperty("user", user);
    properties.setProperty("password", password);
    return DriverManager.getConnection(url(), properties);
  }

  /** A server always wants a password, so one that was not given is asked for. */
  @SuppressWarnings("SystemConsoleNull") // Since JDK 25 it is null again without a terminal.
  private synchronized void prepareForServer() throws SQLException {
    if (database != null) {
      throw new SQLException("phalanx: give a DATABASE or --connect, not both");
    }
    if (cluster != null) {
      throw new SQLException(
          "phalanx: a server chooses its own cluster; use ALTER SESSION SET cluster");
    }
    if (!Serve.isAvailable()) {
      throw new SQLException(Serve.advice("--connect"));
    }
    Console console = System.console();
    if (password.isEmpty() && console != null) {
      password =
          new String(Objects.requireNonNullElse(console.readPassword("Password: "), new char[0]));
    }
    if (password.isEmpty()) {
      throw new SQLException("phalanx: a server needs a password; set PHALANX_PASSWORD");
    }
  }

  private String url() {
    if (server != null) {
      return "jdbc:phalanx-shell:" + server;
    }
    return "jdbc:phalanx:" + (database == null ? "mem:scratch" : database.toAbsolutePath());
  }
}
