package fourcast.cli.ugi;

import fourcast.cli.command.Failures;
import fourcast.cli.terminal.Console;
import fourcast.cli.terminal.OutputClosedException;
import fourcast.engine.rules.Position;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;

/** Runs searches in order on a thread of their own, and answers each with exactly one bestmove. */
final class SearchQueue {
  private static final String NO_MOVE = "0000";

  private final Console console;
  private final Thinker thinker;
  private final ExecutorService thread = Executors.newSingleThreadExecutor();
  private final Queue<Order> unanswered = new ConcurrentLinkedQueue<>();

  private record Order(Go go, CompletableFuture<Boolean> stop) {}

  SearchQueue(Console console, Thinker thinker) {
    this.console = console;
    this.thinker = thinker;
  }

  /** While it is, the thinker is free for the caller. */
  boolean isIdle() {
    return unanswered.isEmpty();
  }

  void add(Position position, Settings settings, Go go) {
    stopInfinite();
    Order order = new Order(go, new CompletableFuture<>());
    unanswered.add(order);
    thread.execute(() -> answer(order, position, settings));
  }

  /** Answers, in its turn, a go that has no move. */
  void addWithoutMove() {
    stopInfinite();
    thread.execute(() -> say("bestmove " + NO_MOVE));
  }

  void stop() {
    unanswered.forEach(order -> order.stop().complete(true));
  }

  /** Waits for the searches that have a limit, and stops any other. */
  void finish() throws InterruptedException {
    stopInfinite();
    thread.shutdown();
    thread.awaitTermination(Long.MAX_VALUE, TimeUnit.NANOSECONDS);
  }

  private void stopInfinite() {
    for (Order order : unanswered) {
      if (order.go().isInfinite()) {
        order.stop().complete(true);
      }
    }
  }

  private void answer(Order order, Position position, Settings settings) {
    String move = NO_MOVE;
    try {
      Thought thought = new Thought(position, order.go().limits(), order.stop()::isDone, this::say);
      move = Info.move(thinker.choose(settings, thought));
    } catch (RuntimeException | VirtualMachineError e) {
      say(Info.string("error: " + Failures.describe(e)));
    }
    if (order.go().isInfinite()) {
      order.stop().join();
    }
    unanswered.remove();
    say("bestmove " + move);
  }

  private void say(String line) {
    try {
      console.printStyled(line);
    } catch (OutputClosedException e) {
      stop();
    }
  }
}
