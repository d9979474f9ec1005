package dev.phalanx.codegen;

import dev.phalanx.function.Methods;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.classfile.Opcode;
import java.lang.classfile.TypeKind;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.function.Consumer;

/**
 * A typed layer over {@link CodeBuilder}: variables know their Java type, and members are found by
 * reflection, so that the generators read as the Java that they stand for.
 */
final class Code {
  /** Emits the instructions that leave one value on the stack. */
  interface Operand {
    void load();
  }

  /** A local variable. */
  final class Variable implements Operand {
    private final TypeKind kind;
    private final int slot;

    private Variable(TypeKind kind, int slot) {
      this.kind = kind;
      this.slot = slot;
    }

    @Override
    public void load() {
      builder.loadLocal(kind, slot);
    }

    void set(Operand value) {
      value.load();
      builder.storeLocal(kind, slot);
    }
  }

  private static final ClassValue<ClassDesc> DESCRIPTIONS =
      new ClassValue<>() {
        @Override
        protected ClassDesc computeValue(Class<?> type) {
          return type.describeConstable().orElseThrow();
        }
      };

  private final CodeBuilder builder;

  Code(CodeBuilder builder) {
    this.builder = builder;
  }

  static ClassDesc describe(Class<?> type) {
    return DESCRIPTIONS.get(type);
  }

  static MethodTypeDesc describe(Class<?> result, Class<?>... parameters) {
    ClassDesc[] described = new ClassDesc[parameters.length];
    for (int index = 0; index < parameters.length; index++) {
      described[index] = describe(parameters[index]);
    }
    return MethodTypeDesc.of(describe(result), described);
  }

  Variable parameter(int index, Class<?> type) {
    return new Variable(TypeKind.from(type), builder.parameterSlot(index));
  }

  Variable variable(Class<?> type) {
    return new Variable(TypeKind.from(type), builder.allocateLocal(TypeKind.from(type)));
  }

  Variable variable(Class<?> type, Operand initial) {
    Variable variable = variable(type);
    variable.set(initial);
    return variable;
  }

  Operand self() {
    return () -> builder.aload(builder.receiverSlot());
  }

  Operand constant(int value) {
    return () -> builder.loadConstant(value);
  }

  Operand zeroLong() {
    return builder::lconst_0;
  }

  /** An arithmetic, conversion or array instruction on operands. */
  Operand apply(Consumer<CodeBuilder> instruction, Operand... operands) {
    return () -> {
      for (Operand operand : operands) {
        operand.load();
      }
      instruction.accept(builder);
    };
  }

  /** An instruction that leaves nothing on the stack. */
  void run(Consumer<CodeBuilder> instruction, Operand... operands) {
    apply(instruction, operands).load();
  }

  Operand cast(Class<?> type, Operand value) {
    return apply(code -> code.checkcast(describe(type)), value);
  }

  Operand field(Class<?> owner, String name, Class<?> type, Operand object) {
    return apply(code -> code.getfield(describe(owner), name, describe(type)), object);
  }

  /** A call; the receiver, if the method has one, is the first operand. */
  Operand call(Method method, Operand... operands) {
    Opcode opcode =
        Modifier.isStatic(method.getModifiers()) ? Opcode.INVOKESTATIC : Opcode.INVOKEVIRTUAL;
    MethodTypeDesc type = describe(method.getReturnType(), method.getParameterTypes());
    return apply(
        code ->
            code.invoke(
                opcode, describe(method.getDeclaringClass()), method.getName(), type, false),
        operands);
  }

  Operand call(Class<?> owner, String name, Operand... operands) {
    return call(Methods.of(owner, name), operands);
  }

  Label label() {
    return builder.newLabel();
  }

  void place(Label label) {
    builder.labelBinding(label);
  }

  void jump(Label target) {
    builder.goto_(target);
  }

  void jumpIfZero(Operand integer, Label target) {
    run(code -> code.ifeq(target), integer);
  }

  void jumpUnlessZero(Operand integer, Label target) {
    run(code -> code.ifne(target), integer);
  }

  /** {@code for (int row = 0; row < count; row++) body}. */
  void forEachRow(Operand count, Consumer<Operand> body) {
    Variable end = variable(int.class, count);
    Variable row = variable(int.class, constant(0));
    Label test = builder.newBoundLabel();
    Label done = label();
    run(code -> code.if_icmpge(done), row, end);
    body.accept(row);
    builder.iinc(row.slot, 1);
    jump(test);
    place(done);
  }
}
