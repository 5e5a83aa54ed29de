package fourcast.cli.web;

import fourcast.cli.command.Failures;
import fourcast.cli.web.api.Api;
import fourcast.cli.web.api.Bounds;
import fourcast.cli.web.api.Home;
import fourcast.cli.web.http.Reply;
import fourcast.engine.rules.BadInputException;
import io.javalin.Javalin;
import io.javalin.compression.CompressionStrategy;
import io.javalin.config.RoutesConfig;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import io.javalin.util.JavalinException;
import java.io.IOException;
import java.util.SplittableRandom;
import java.util.function.Consumer;

/**
 * Listens on loopback, routes requests, and turns whatever goes wrong into a status and a cause.
 */
final class WebServer implements AutoCloseable {
  private static final String LOOPBACK = "127.0.0.1";

  private final Api api;
  private final Javalin javalin;

  /** Starts the server. {@code failures} hears of those that are not a request's fault. */
  WebServer(
      Home home, int port, Bounds bounds, SplittableRandom random, Consumer<Throwable> failures)
      throws IOException {
    api = new Api(home, bounds, random, failures);
    javalin =
        Javalin.create(
            config -> {
              config.startup.showJavalinBanner = false;
              config.startup.showOldJavalinVersionWarning = false;
              config.startup.startupWatcherEnabled = false;
              config.http.prefer405over404 = true;
              config.http.compressionStrategy = CompressionStrategy.NONE;
              config.routes.before(Guard::check);
              Pages.addTo(config.routes);
              api.addTo(config.routes);
              answerFailures(config.routes, failures);
            });
    try {
      javalin.start(LOOPBACK, port);
    } catch (JavalinException e) {
      close();
      throw cannotListen(port, e);
    }
  }

  String address() {
    return "http://" + LOOPBACK + ":" + javalin.port() + "/";
  }

  /** Loads what the first answers would otherwise wait for. */
  void warmUp() {
    api.warmUp();
  }

  /** Saves the games in progress, and stops. */
  @Override
  public void close() {
    api.close();
    javalin.stop();
  }

  private static void answerFailures(RoutesConfig routes, Consumer<Throwable> failures) {
    routes.exception(
        HttpResponseException.class,
        (e, context) -> Reply.refuse(context, e.getStatus(), String.valueOf(e.getMessage())));
    routes.exception(
        BadInputException.class,
        (e, context) ->
            Reply.refuse(context, HttpStatus.BAD_REQUEST.getCode(), Failures.describe(e)));
    routes.exception(
        Exception.class,
        (e, context) -> {
          failures.accept(e);
          Reply.refuse(context, HttpStatus.INTERNAL_SERVER_ERROR.getCode(), Failures.describe(e));
        });
  }

  private static IOException cannotListen(int port, Throwable failure) {
    Throwable cause = failure;
    while (cause.getCause() != null) {
      cause = cause.getCause();
    }
    String reason = String.valueOf(cause.getMessage());
    String what =
        reason.contains("in use")
            ? "port " + port + " is in use, perhaps by another 'fourcast serve'"
            : "cannot listen on port " + port + " (" + reason + ")";
    return new IOException(
        what + ": choose another with --port N, or any free one with --port 0", failure);
  }
}
