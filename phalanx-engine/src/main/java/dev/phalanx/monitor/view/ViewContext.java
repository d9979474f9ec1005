package dev.phalanx.monitor.view;

import dev.phalanx.monitor.activity.Monitor;
import dev.phalanx.monitor.activity.MonitoredSession;
import dev.phalanx.monitor.area.SqlArea;
import dev.phalanx.monitor.area.Viewer;
import dev.phalanx.px.Executor;
import dev.phalanx.px.report.QueueStatistics;
import dev.phalanx.runtime.parameter.OptimizerFeatures;
import dev.phalanx.runtime.parameter.ParameterFile;
import dev.phalanx.runtime.parameter.Parameters;
import dev.phalanx.runtime.parameter.Settings;
import dev.phalanx.storage.Snapshot;
import dev.phalanx.storage.Table;
import dev.phalanx.storage.catalog.SqlPatch;
import dev.phalanx.storage.object.SchemaObject;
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
    MonitoredSession session,
    Viewer viewer,
    Monitor monitor,
    Executor executor,
    List<SqlPatch> patches,
    Snapshot snapshot,
    DictionarySource dictionary) {
  public SqlArea.Visible sqlArea() {
    return monitor.sqlArea().seenBy(viewer);
  }

  public OptimizerFeatures features() {
    return systemSettings.overriddenBy(sessionSettings).get(Parameters.OPTIMIZER_FEATURES_ENABLE);
  }

  /** Those that the reader may know of. */
  public List<Table> tables() {
    return dictionary.clearance().tablesIn(snapshot);
  }

  /** The same, of the other objects of a class. */
  public <T extends SchemaObject> List<T> objects(Class<T> type) {
    return dictionary.clearance().objectsIn(snapshot, type);
  }
}
