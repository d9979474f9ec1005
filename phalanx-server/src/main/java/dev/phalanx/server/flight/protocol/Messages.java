package dev.phalanx.server.flight.protocol;

import com.google.protobuf.Any;
import com.google.protobuf.InvalidProtocolBufferException;
import com.google.protobuf.Message;
import dev.phalanx.data.error.DatabaseException;
import dev.phalanx.data.error.ErrorCode;
import io.grpc.Metadata;
import java.util.List;
import org.apache.arrow.flight.FlightDescriptor;
import org.apache.arrow.flight.sql.impl.FlightSql;

/** Unpacks Flight SQL's commands, so that they can be switched over, and names their headers. */
public final class Messages {
  private static final List<Message> KNOWN =
      List.of(
          FlightSql.CommandStatementQuery.getDefaultInstance(),
          FlightSql.CommandStatementUpdate.getDefaultInstance(),
          FlightSql.CommandStatementIngest.getDefaultInstance(),
          FlightSql.CommandPreparedStatementQuery.getDefaultInstance(),
          FlightSql.CommandPreparedStatementUpdate.getDefaultInstance(),
          FlightSql.TicketStatementQuery.getDefaultInstance(),
          FlightSql.CommandGetCatalogs.getDefaultInstance(),
          FlightSql.CommandGetDbSchemas.getDefaultInstance(),
          FlightSql.CommandGetTables.getDefaultInstance(),
          FlightSql.CommandGetTableTypes.getDefaultInstance(),
          FlightSql.CommandGetPrimaryKeys.getDefaultInstance(),
          FlightSql.CommandGetImportedKeys.getDefaultInstance(),
          FlightSql.CommandGetExportedKeys.getDefaultInstance(),
          FlightSql.CommandGetCrossReference.getDefaultInstance(),
          FlightSql.CommandGetXdbcTypeInfo.getDefaultInstance(),
          FlightSql.CommandGetSqlInfo.getDefaultInstance());

  private Messages() {}

  public static Message unpack(FlightDescriptor descriptor) throws InvalidProtocolBufferException {
    if (!descriptor.isCommand()) {
      throw Failures.MALFORMED.error("malformed request: Flight SQL takes commands, not paths");
    }
    return unpack(descriptor.getCommand());
  }

  public static Message unpack(byte[] bytes) throws InvalidProtocolBufferException {
    Any packed = Any.parseFrom(bytes);
    for (Message prototype : KNOWN) {
      if (packed.isSameTypeAs(prototype)) {
        return packed.unpackSameTypeAs(prototype);
      }
    }
    throw ErrorCode.UNIMPLEMENTED.error(
        "unimplemented feature: the command '" + packed.getTypeUrl() + "'");
  }

  public static Metadata.Key<String> header(String name) {
    return Metadata.Key.of(name, Metadata.ASCII_STRING_MARSHALLER);
  }

  public static DatabaseException misplaced(Message command) {
    return Failures.MALFORMED.error(
        "malformed request: this call does not take a " + command.getDescriptorForType().getName());
  }
}
