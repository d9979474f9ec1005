package dev.phalanx.server;

import dev.phalanx.data.error.ErrorCode;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Optional;

/** Where the server listens. There is none that is both in the clear and beyond this machine. */
public record Endpoint(InetAddress address, Optional<Tls> tls) {
  private static final ErrorCode ENCRYPTION_REQUIRED = new ErrorCode(12660);

  public static final int DEFAULT_PORT = 32010;

  public Endpoint {
    if (!address.isLoopbackAddress() && tls.isEmpty()) {
      throw ENCRYPTION_REQUIRED.error(
          "other machines can reach "
              + address.getHostAddress()
              + ", so it needs TLS; give --tls-certificate and --tls-key, or leave out --host");
    }
  }

  public InetSocketAddress socket(int port) {
    return new InetSocketAddress(address, port);
  }

  /** {@code HOST:PORT}, as in a URL. */
  public String authority(int port) {
    String host = address.getHostAddress();
    return (address instanceof Inet6Address ? "[" + host + "]" : host) + ":" + port;
  }
}
