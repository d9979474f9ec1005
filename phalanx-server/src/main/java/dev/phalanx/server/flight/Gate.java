package dev.phalanx.server.flight;

import dev.phalanx.data.error.DatabaseException;
import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.jdbc.RemoteUser;
import dev.phalanx.server.ServedDatabase;
import dev.phalanx.server.flight.protocol.Failures;
import dev.phalanx.server.flight.protocol.Messages;
import dev.phalanx.server.flight.session.ClientSession;
import dev.phalanx.server.flight.session.Link;
import dev.phalanx.server.flight.session.SessionOptions;
import io.grpc.Attributes;
import io.grpc.Context;
import io.grpc.Contexts;
import io.grpc.ForwardingServerCall;
import io.grpc.Grpc;
import io.grpc.Metadata;
import io.grpc.ServerCall;
import io.grpc.ServerCallHandler;
import io.grpc.ServerInterceptor;
import io.grpc.ServerTransportFilter;
import io.grpc.Status;
import io.grpc.StatusRuntimeException;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.sql.SQLException;
import java.util.Base64;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * Lets no call through without a session, and reads none of its messages before that. A client
 * gives its password in a Basic header, and gets a bearer token to show from then on. Calls wait
 * here for their password to be checked, on threads that may block.
 */
final class Gate extends ServerTransportFilter implements ServerInterceptor {
  private static final ErrorCode LOGON_DENIED = new ErrorCode(1017);
  private static final Attributes.Key<Link> LINK = Attributes.Key.create("link");
  private static final Context.Key<ClientSession> SESSION = Context.key("session");
  private static final Metadata.Key<String> AUTHORIZATION = Messages.header("authorization");
  private static final String BASIC = "Basic ";
  private static final String BEARER = "Bearer ";

  /** How far a result may run ahead of the network. */
  private static final int SEND_BUFFER_BYTES = 1 << 20;

  private final ServedDatabase database;
  private final Executor executor;

  Gate(ServedDatabase database, Executor executor) {
    this.database = database;
    this.executor = executor;
  }

  /** Of the call that this thread is serving. */
  static ClientSession session() {
    return Objects.requireNonNull(SESSION.get());
  }

  @Override
  public Attributes transportReady(Attributes attributes) {
    return attributes.toBuilder().set(LINK, new Link()).build();
  }

  @Override
  public void transportTerminated(@Nullable Attributes attributes) {
    Link link = attributes == null ? null : attributes.get(LINK);
    if (link != null) {
      executor.execute(link::close);
    }
  }

  @Override
  public <Q, R> ServerCall.Listener<Q> interceptCall(
      ServerCall<Q, R> call, Metadata headers, ServerCallHandler<Q, R> next) {
    ClientSession session;
    try {
      session = admit(call, headers);
    } catch (SQLException | DatabaseException failure) {
      StatusRuntimeException refusal = Failures.toStatus(failure);
      call.close(refusal.getStatus(), refusal.getTrailers());
      return new ServerCall.Listener<>() {};
    }
    call.setOnReadyThreshold(SEND_BUFFER_BYTES);
    return Contexts.interceptCall(
        Context.current().withValue(SESSION, session),
        new TokenCall<>(call, session.token()),
        headers,
        next);
  }

  private ClientSession admit(ServerCall<?, ?> call, Metadata headers) throws SQLException {
    Link link = Objects.requireNonNull(call.getAttributes().get(LINK));
    String given = Objects.requireNonNullElse(headers.get(AUTHORIZATION), "");
    if (hasScheme(given, BEARER)) {
      return link.withToken(given.substring(BEARER.length()));
    }
    String[] credentials = credentials(given);
    InetSocketAddress from =
        (InetSocketAddress)
            Objects.requireNonNull(call.getAttributes().get(Grpc.TRANSPORT_ATTR_REMOTE_ADDR));
    RemoteUser user = database.authenticate(credentials[0], credentials[1], from.getAddress());
    if ("Handshake".equals(call.getMethodDescriptor().getBareMethodName())) {
      return link.add(logOn(user, headers));
    }
    // A client that sends its password with every call has one session too.
    synchronized (link) {
      Optional<ClientSession> open = link.ofUser(user.name());
      return open.isPresent() ? open.get() : link.add(logOn(user, headers));
    }
  }

  /** JDBC drivers pass the properties of a URL as headers. */
  private ClientSession logOn(RemoteUser user, Metadata headers) throws SQLException {
    ClientSession session = new ClientSession(database, user);
    try {
      for (String name : headers.keys()) {
        if (SessionOptions.isOption(name)) {
          SessionOptions.set(
              session, name, Objects.requireNonNull(headers.get(Messages.header(name))));
        }
      }
      return session;
    } catch (SQLException | RuntimeException failure) {
      session.close();
      throw failure;
    }
  }

  private static String[] credentials(String authorization) {
    String[] parts;
    try {
      String encoded =
          hasScheme(authorization, BASIC) ? authorization.substring(BASIC.length()) : "";
      parts = new String(Base64.getDecoder().decode(encoded), StandardCharsets.UTF_8).split(":", 2);
    } catch (IllegalArgumentException _) {
      throw LOGON_DENIED.signal("logon denied: the Basic credentials are not Base64");
    }
    if (parts.length < 2) {
      throw LOGON_DENIED.signal("logon denied; give a user and a password");
    }
    return parts;
  }

  private static boolean hasScheme(String authorization, String scheme) {
    return authorization.regionMatches(/* ignoreCase= */ true, 0, scheme, 0, scheme.length());
  }

  /** Answers with the session's token in its headers, even if no message follows. */
  private static final class TokenCall<Q, R>
      extends ForwardingServerCall.SimpleForwardingServerCall<Q, R> {
    private final String token;
    private boolean hasSentHeaders;

    TokenCall(ServerCall<Q, R> call, String token) {
      super(call);
      this.token = token;
    }

    @Override
    public void sendHeaders(Metadata headers) {
      hasSentHeaders = true;
      headers.put(AUTHORIZATION, BEARER + token);
      super.sendHeaders(headers);
    }

    @Override
    public void close(Status status, Metadata trailers) {
      if (!hasSentHeaders && status.isOk()) {
        sendHeaders(new Metadata());
      }
      super.close(status, trailers);
    }
  }
}
