package dev.phalanx.codegen;

import dev.phalanx.data.Batch;
import dev.phalanx.data.TextColumn;
import dev.phalanx.function.Methods;
import java.lang.classfile.ClassBuilder;
import java.lang.classfile.ClassFile;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.classfile.TypeKind;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDescs;
import java.lang.constant.MethodTypeDesc;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntFunction;

/** Writes the class of a shape: its loop, and a method for each outlined step. */
final class ClassGenerator {
  static final ClassDesc GENERATED = ClassDesc.of(Loop.class.getPackageName(), "GeneratedLoop");

  private final LoopShape shape;

  private ClassGenerator(LoopShape shape) {
    this.shape = shape;
  }

  static byte[] generate(LoopShape shape) {
    return ClassFile.of().build(GENERATED, new ClassGenerator(shape)::members);
  }

  static String outlinedName(int position) {
    return "step" + position;
  }

  static MethodTypeDesc outlinedType(Step step) {
    return Code.describe(step.type(), Batch.class, int.class);
  }

  private void members(ClassBuilder builder) {
    switch (shape.purpose()) {
      case LoopShape.Select select ->
          implement(builder, Loop.Filter.class, "select", code -> select(code, select));
      case LoopShape.Write write ->
          implement(builder, Loop.Writer.class, "write", code -> write(code, write));
      case LoopShape.Accumulate accumulate ->
          implement(builder, Loop.Updater.class, "update", code -> update(code, accumulate));
    }
    for (int position = 0; position < shape.steps().size(); position++) {
      Step step = shape.steps().get(position);
      if (step.operation() instanceof Step.Outline) {
        builder.withMethodBody(
            outlinedName(position),
            outlinedType(step),
            ClassFile.ACC_PRIVATE,
            code -> outlined(new Code(code), step));
      }
    }
  }

  private static void implement(
      ClassBuilder builder, Class<? extends Loop> parent, String name, Consumer<Code> body) {
    Method method = Methods.of(parent, name);
    builder
        .withFlags(ClassFile.ACC_FINAL)
        .withSuperclass(Code.describe(parent))
        .withMethodBody(
            ConstantDescs.INIT_NAME,
            ConstantDescs.MTD_void,
            0,
            code ->
                code.aload(0)
                    .invokespecial(
                        Code.describe(parent), ConstantDescs.INIT_NAME, ConstantDescs.MTD_void)
                    .return_())
        .withMethodBody(
            name,
            Code.describe(method.getReturnType(), method.getParameterTypes()),
            ClassFile.ACC_PUBLIC,
            code -> body.accept(new Code(code)));
  }

  /** Writes every row's position and advances only past those that qualify: no branch. */
  private void select(Code code, LoopShape.Select select) {
    Code.Operand input = code.parameter(0, Batch.class);
    Code.Operand positions = code.parameter(1, int[].class);
    StepEmitter steps = new StepEmitter(code, shape, input, List.of(select.condition()));
    Code.Variable kept = code.variable(int.class, code.constant(0));
    code.forEachRow(
        code.call(Batch.class, "count", input),
        row -> {
          Code.Operand truth = steps.evaluate(select.condition(), row).value();
          code.run(CodeBuilder::iastore, positions, kept, row);
          kept.set(code.apply(CodeBuilder::iadd, kept, code.apply(CodeBuilder::l2i, truth)));
        });
    code.run(CodeBuilder::ireturn, kept);
  }

  private void write(Code code, LoopShape.Write write) {
    Code.Operand input = code.parameter(0, Batch.class);
    List<LoopShape.Output> outputs = write.outputs();
    StepEmitter steps =
        new StepEmitter(code, shape, input, outputs.stream().map(LoopShape.Output::step).toList());
    List<Lanes> targets = new ArrayList<>();
    for (LoopShape.Output output : outputs) {
      targets.add(
          new Lanes(
              code,
              code.parameter(1, Batch.class),
              output.column(),
              shape.steps().get(output.step())));
    }
    code.forEachRow(
        code.call(Batch.class, "count", input),
        row -> {
          for (int index = 0; index < outputs.size(); index++) {
            targets.get(index).write(row, steps.evaluate(outputs.get(index).step(), row));
          }
        });
    code.run(CodeBuilder::return_);
  }

  /** One group's states are copied to a local array, which the JIT keeps in registers. */
  private void update(Code code, LoopShape.Accumulate accumulate) {
    Code.Operand input = code.parameter(0, Batch.class);
    Code.Operand stored = code.parameter(2, long[].class);
    int localWords = accumulate.localWords();
    Code.Operand states =
        localWords == 0
            ? stored
            : code.variable(
                long[].class,
                code.apply(builder -> builder.newarray(TypeKind.LONG), code.constant(localWords)));
    copyWords(code, stored, states, localWords);
    List<Integer> roots =
        accumulate.updates().stream().flatMap(update -> update.operands().stream()).toList();
    StepEmitter steps = new StepEmitter(code, shape, input, roots);
    code.forEachRow(
        code.call(Batch.class, "count", input),
        row -> {
          Code.Operand group =
              localWords > 0
                  ? code.constant(0)
                  : code.variable(
                      int.class,
                      code.apply(CodeBuilder::iaload, code.parameter(1, int[].class), row));
          // All loads come before the first store, which the JIT must assume may change any long[].
          roots.forEach(root -> steps.evaluate(root, row));
          for (LoopShape.Update update : accumulate.updates()) {
            Code.Operand at = code.apply(CodeBuilder::iadd, group, code.constant(update.word()));
            updateWord(code, update, List.of(states, at), operand -> steps.evaluate(operand, row));
          }
        });
    copyWords(code, states, stored, localWords);
    code.run(CodeBuilder::return_);
  }

  private static void copyWords(Code code, Code.Operand from, Code.Operand to, int words) {
    for (int word = 0; word < words; word++) {
      Code.Operand index = code.constant(word);
      code.run(CodeBuilder::lastore, to, index, code.apply(CodeBuilder::laload, from, index));
    }
  }

  private static void updateWord(
      Code code, LoopShape.Update update, List<Code.Operand> place, IntFunction<Evaluated> values) {
    List<Code.Operand> passed = new ArrayList<>(place);
    if (update.method().getParameterTypes()[2] == TextColumn.class) {
      passed.add(code.parameter(3, TextColumn.class));
    }
    update.operands().forEach(operand -> passed.add(values.apply(operand).value()));
    Label done = code.label();
    if (update.skipsNull()) {
      code.jumpUnlessZero(values.apply(update.operands().getFirst()).isNull(), done);
    }
    code.call(update.method(), passed.toArray(Code.Operand[]::new)).load();
    code.place(done);
  }

  private void outlined(Code code, Step step) {
    StepEmitter steps =
        new StepEmitter(code, shape, code.parameter(0, Batch.class), step.operands());
    Evaluated result = steps.evaluate(step.operands().getFirst(), code.parameter(1, int.class));
    code.run(
        builder ->
            builder.putfield(Code.describe(Loop.class), "returnedNull", ConstantDescs.CD_int),
        code.self(),
        result.isNull());
    code.run(builder -> builder.return_(TypeKind.from(step.type())), result.value());
  }
}
