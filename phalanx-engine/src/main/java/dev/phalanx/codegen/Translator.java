package dev.phalanx.codegen;

import dev.phalanx.data.Dictionary;
import dev.phalanx.data.Field;
import dev.phalanx.data.Representation;
import dev.phalanx.data.Text;
import dev.phalanx.data.number.Decimal;
import dev.phalanx.function.Implementation;
import dev.phalanx.function.ScalarFunction;
import dev.phalanx.plan.ComparisonOperator;
import dev.phalanx.plan.PlanExpression;
import dev.phalanx.runtime.StatementContext;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Translates expressions into the steps of a program. Each method returns a step's position. */
final class Translator {
  /**
   * The most operands of one junction or choice; longer ones are nested so they can be outlined.
   */
  private static final int MAX_FAN_OUT = 16;

  /** The heaviest step that may be used twice in one choice without being outlined first. */
  private static final int MAX_REPEATED_WEIGHT = 12;

  private final Program program;
  private final PrimitiveSteps primitives;
  private boolean remembering;

  Translator(Program program) {
    this.program = program;
    primitives = new PrimitiveSteps(program);
  }

  static Class<?> typeOf(Representation representation) {
    return switch (representation) {
      case Representation.Fixed _, Representation.Floating _, Representation.Coded _ -> long.class;
      case Representation.Wide _ -> Decimal.class;
      case Representation.Bytes _ -> Text.class;
    };
  }

  /** A condition for which unknown is as good as false, which spares tracking it. */
  int truth(PlanExpression condition) {
    if (condition instanceof PlanExpression.Junction junction
        && soleCodedInput(condition).isEmpty()) {
      return junction(junction.isAnd(), junction.terms().stream().map(this::truth).toList());
    }
    return primitives.isTrue(value(condition));
  }

  int value(PlanExpression expression) {
    Optional<PlanExpression.Input> coded = soleCodedInput(expression);
    if (coded.isEmpty()) {
      return compute(expression);
    }
    remembering = true;
    int body = compute(expression);
    remembering = false;
    Dictionary dictionary = ((Representation.Coded) coded.get().representation()).dictionary();
    return program.isSpeculative(body)
        ? body
        : program.remember(compute(coded.get()), dictionary.size(), body);
  }

  private int compute(PlanExpression expression) {
    Class<?> type = typeOf(expression.representation());
    boolean nullable = expression.representation().nullable();
    return switch (expression) {
      case PlanExpression.Input input ->
          program.add(new Step.Load(input.column()), type, nullable, List.of());
      case PlanExpression.Constant constant ->
          primitives.constant(constant.value(), constant.representation());
      case PlanExpression.Parameter parameter -> primitives.parameter(parameter);
      case PlanExpression.Threshold threshold ->
          program.argument(threshold, context -> threshold.valueIn(context.arguments()));
      case PlanExpression.Convert(PlanExpression operand, Field field) ->
          primitives.convert(value(operand), operand.representation(), field.representation());
      case PlanExpression.Call call -> call(call, type);
      case PlanExpression.Comparison(var operator, PlanExpression left, PlanExpression right, _) ->
          compare(operator, value(left), value(right), left.representation());
      case PlanExpression.Junction junction -> junction(junction.isAnd(), values(junction.terms()));
      case PlanExpression.Not not -> primitives.not(value(not.operand()));
      case PlanExpression.IsNull isNull -> primitives.isNull(value(isNull.operand()));
      case PlanExpression.InList in ->
          primitives.among(value(in.operand()), in.operand().representation(), in.values());
      case PlanExpression.Case choice ->
          choice(
              choice.conditions().stream().map(this::truth).toList(),
              values(choice.results()),
              nullable);
      case PlanExpression.Coalesce coalesce -> {
        // A choice is both tested and returned. Outlined later, each use would compute it anew.
        List<Integer> choices =
            values(coalesce.choices()).stream()
                .map(step ->
                    program.weight(step) > MAX_REPEATED_WEIGHT ? program.outline(step) : step)
                .toList();
        List<Integer> present =
            choices.stream()
                .limit(choices.size() - 1L)
                .map(choice -> primitives.not(primitives.isNull(choice)))
                .toList();
        yield choice(present, choices, nullable);
      }
    };
  }

  private List<Integer> values(List<PlanExpression> expressions) {
    List<Integer> steps = new ArrayList<>();
    for (PlanExpression expression : expressions) {
      steps.add(value(expression));
    }
    return steps;
  }

  /** The dictionary-coded column that a long-valued expression is a function of, if it is one. */
  private Optional<PlanExpression.Input> soleCodedInput(PlanExpression expression) {
    if (remembering || typeOf(expression.representation()) != long.class) {
      return Optional.empty();
    }
    Map<Integer, PlanExpression.Input> inputs = new HashMap<>();
    return readsOneCodedInput(expression, inputs)
        ? inputs.values().stream().findFirst()
        : Optional.empty();
  }

  private static boolean readsOneCodedInput(
      PlanExpression expression, Map<Integer, PlanExpression.Input> inputs) {
    if (expression instanceof PlanExpression.Input input) {
      inputs.put(input.column(), input);
      return inputs.size() == 1 && input.representation() instanceof Representation.Coded;
    }
    if (expression instanceof PlanExpression.Call call
        && call.function().volatility() == ScalarFunction.Volatility.ROW) {
      return false;
    }
    for (PlanExpression operand : expression.operands()) {
      if (!readsOneCodedInput(operand, inputs)) {
        return false;
      }
    }
    return true;
  }

  private int call(PlanExpression.Call call, Class<?> type) {
    Implementation implementation = call.implementation();
    Class<?>[] parameters = implementation.method().getParameterTypes();
    List<Integer> operands = values(call.arguments());
    ScalarFunction function = call.function();
    for (int index = 0; index < operands.size(); index++) {
      if (function.acceptsNull(index) && program.step(operands.get(index)).nullable()) {
        operands.set(
            index, program.add(new Step.IsTrue(), Text.class, false, List.of(operands.get(index))));
      }
    }
    boolean cheap =
        type == long.class && operands.stream().allMatch(operand -> program.step(operand).isLong());
    for (Object constant : implementation.constants()) {
      Class<?> parameter = parameters[operands.size()];
      operands.add(
          parameter.isPrimitive()
              ? program.literal(((Number) constant).longValue())
              : program.object(constant, parameter, _ -> constant));
    }
    Object site = List.of(function, implementation.method(), List.copyOf(operands));
    while (operands.size() < parameters.length - (type == long.class ? 0 : 1)) {
      Class<?> parameter = parameters[operands.size()];
      operands.add(
          program.object(
              site,
              parameter,
              context ->
                  parameter == StatementContext.class
                      ? function.contextFrom(context)
                      : instantiate(parameter)));
    }
    Step.Invoke invoke =
        new Step.Invoke(implementation.method(), cheap && !implementation.canFail());
    boolean nullOperand = operands.stream().anyMatch(operand -> program.step(operand).nullable());
    return program.add(
        invoke,
        type,
        nullOperand || (type == Text.class && call.representation().nullable()),
        operands);
  }

  private static Object instantiate(Class<?> scratch) {
    try {
      return scratch.getConstructor().newInstance();
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("cannot create " + scratch, e);
    }
  }

  private int compare(
      ComparisonOperator operator, int left, int right, Representation representation) {
    if (operator != ComparisonOperator.NOT_DISTINCT) {
      return primitives.compare(operator, left, right, representation);
    }
    int equal =
        primitives.isTrue(
            primitives.compare(ComparisonOperator.EQUAL, left, right, representation));
    return junction(
        false,
        List.of(equal, junction(true, List.of(primitives.isNull(left), primitives.isNull(right)))));
  }

  private int junction(boolean isAnd, List<Integer> terms) {
    if (terms.size() > MAX_FAN_OUT) {
      List<Integer> groups = new ArrayList<>();
      for (int from = 0; from < terms.size(); from += MAX_FAN_OUT) {
        groups.add(
            junction(isAnd, terms.subList(from, Math.min(terms.size(), from + MAX_FAN_OUT))));
      }
      return junction(isAnd, groups);
    }
    boolean nullable = terms.stream().anyMatch(term -> program.step(term).nullable());
    return program.add(new Step.Junction(isAnd), long.class, nullable, terms);
  }

  /** Builds from the last arms to the first, each group falling back on the group after it. */
  private int choice(List<Integer> conditions, List<Integer> results, boolean nullable) {
    int rest = results.getLast();
    for (int end = conditions.size(); end > 0; end -= MAX_FAN_OUT / 2) {
      List<Integer> operands = new ArrayList<>();
      for (int arm = Math.max(0, end - MAX_FAN_OUT / 2); arm < end; arm++) {
        operands.add(conditions.get(arm));
        operands.add(results.get(arm));
      }
      operands.add(rest);
      rest =
          operands.size() == 3 && isPlain(operands.get(1)) && isPlain(rest)
              ? primitives.select(operands)
              : program.add(new Step.Choice(), program.step(rest).type(), nullable, operands);
    }
    return rest;
  }

  /** Whether computing a result that is not chosen costs less than a mispredicted branch. */
  private boolean isPlain(int result) {
    return program.isSpeculative(result)
        && program.step(result).isLong()
        && !program.step(result).nullable();
  }
}
