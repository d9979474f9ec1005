package dev.phalanx.monitor.view;

import dev.phalanx.monitor.area.SqlArea;
import dev.phalanx.px.MemoryUse;
import dev.phalanx.px.QueueStatistics;
import dev.phalanx.runtime.Settings;
import dev.phalanx.runtime.parameter.ParameterFile;
import dev.phalanx.storage.Snapshot;
import dev.phalanx.storage.Table;
import dev.phalanx.storage.catalog.SqlPatch;
import java.util.List;

/**
 * What the views show to the statement that queries them.
 *
 * @param sessionSettings only what the session itself has set
 * @param openingSettings what the parameter file set when the database opened
 * @param queueStatistics of the session's last parallel statement
 */
public record ViewContext(
    Settings systemSettings,
    Settings sessionSettings,
    Settings openingSettings,
    ParameterFile parameterFile,
    List<QueueStatistics> queueStatistics,
    SqlArea sqlArea,
    MemoryUse memory,
    List<SqlPatch> patches,
    Snapshot snapshot) {
  List<Table> tables() {
    return snapshot.tables();
  }
}
