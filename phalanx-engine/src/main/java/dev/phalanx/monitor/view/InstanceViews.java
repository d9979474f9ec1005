package dev.phalanx.monitor.view;

import static dev.phalanx.monitor.view.ViewColumn.date;
import static dev.phalanx.monitor.view.ViewColumn.number;
import static dev.phalanx.monitor.view.ViewColumn.text;

import dev.phalanx.runtime.Release;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;

/** Views of the one instance that a database has. */
final class InstanceViews {
  static final int NUMBER = 1;

  /** Asking for the machine's own name can mean a wait for a name server. */
  static final String HOST = "localhost";

  private static final String BANNER = "Phalanx Release " + Release.VERSION;

  static final SystemView<Instant> INSTANCE =
      new SystemView<>(
          "INSTANCE",
          context -> List.of(context.monitor().startup()),
          List.of(
              number("INSTANCE_NUMBER", _ -> NUMBER),
              text("INSTANCE_NAME", 16, _ -> "phalanx"),
              text("HOST_NAME", 64, _ -> HOST),
              text("VERSION", 17, _ -> Release.VERSION),
              text("VERSION_FULL", 17, _ -> Release.VERSION),
              date("STARTUP_TIME", SessionViews::localTime),
              text("STATUS", 12, _ -> "OPEN"),
              text("PARALLEL", 3, _ -> "NO"),
              number("THREAD#", _ -> NUMBER),
              text("LOGINS", 10, _ -> "ALLOWED"),
              text("DATABASE_STATUS", 17, _ -> "ACTIVE"),
              text("INSTANCE_ROLE", 18, _ -> "PRIMARY_INSTANCE")));

  static final SystemView<String> VERSION =
      new SystemView<>(
          "VERSION",
          _ -> List.of(BANNER),
          List.of(
              text("BANNER", 80, banner -> banner), text("BANNER_FULL", 160, banner -> banner)));

  static final SystemView<Location> DIAG_INFO =
      new SystemView<>(
          "DIAG_INFO",
          context ->
              List.of(
                  new Location("Diag Trace", context.monitor().traces().directory()),
                  new Location(
                      "Default Trace File",
                      context.monitor().traces().fileOf(context.session().identity()))),
          List.of(
              text("NAME", 64, Location::name), text("VALUE", 4000, row -> row.path().toString())));

  record Location(String name, Path path) {}

  private InstanceViews() {}

  static String processId() {
    return String.valueOf(ProcessHandle.current().pid());
  }
}
