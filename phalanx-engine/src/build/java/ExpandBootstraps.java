import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.CD_boolean;
import static java.lang.constant.ConstantDescs.CD_int;

import java.io.IOException;
import java.lang.classfile.ClassBuilder;
import java.lang.classfile.ClassElement;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassHierarchyResolver;
import java.lang.classfile.ClassModel;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.CodeElement;
import java.lang.classfile.FieldModel;
import java.lang.classfile.Label;
import java.lang.classfile.MethodModel;
import java.lang.classfile.MethodTransform;
import java.lang.classfile.instruction.InvokeDynamicInstruction;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.invoke.MethodType;
import java.lang.reflect.AccessFlag;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * A step of the build that writes out pattern switches, and the equals and hashCode of records.
 *
 * <p>For each of these javac leaves an invokedynamic instruction, and the JVM generates classes
 * when it first runs. A first query meets about a hundred, and the JVM's ahead-of-time cache cannot
 * hold them. Here each becomes a call of a static method that does what the generated code would.
 *
 * <p>Classes that have not been through this step behave the same, and take longer to start.
 */
final class ExpandBootstraps implements ClassTransform {
  private static final ClassDesc SWITCHES = ClassDesc.of("java.lang.runtime.SwitchBootstraps");
  private static final ClassDesc RECORDS = ClassDesc.of("java.lang.runtime.ObjectMethods");
  private static final ClassDesc OBJECTS = ClassDesc.of("java.util.Objects");

  private final ClassModel model;
  private final ClassDesc self;
  private final List<Expansion> expansions = new ArrayList<>();

  private record Expansion(String name, MethodTypeDesc type, Consumer<CodeBuilder> body) {}

  private ExpandBootstraps(ClassModel model) {
    this.model = model;
    self = model.thisClass().asSymbol();
  }

  /**
   * Rewrites the class files under the directory that is the one argument. They and their libraries
   * must be on the class path.
   */
  public static void main(String[] arguments) throws IOException {
    ClassFile classFiles =
        ClassFile.of(
            ClassFile.ClassHierarchyResolverOption.of(
                ClassHierarchyResolver.ofResourceParsing(ClassLoader.getSystemClassLoader())
                    .cached()));
    try (Stream<Path> tree = Files.walk(Path.of(arguments[0]))) {
      for (Path file : tree.filter(path -> path.toString().endsWith(".class")).toList()) {
        ClassModel model = classFiles.parse(file);
        ExpandBootstraps transform = new ExpandBootstraps(model);
        if (model.methods().stream().anyMatch(transform::hasWork)) {
          Files.write(file, classFiles.transformClass(model, transform));
        }
      }
    }
  }

  @Override
  public void accept(ClassBuilder builder, ClassElement element) {
    if (element instanceof MethodModel method && hasWork(method)) {
      builder.transformMethod(method, MethodTransform.transformingCode(this::replace));
    } else {
      builder.with(element);
    }
  }

  @Override
  public void atEnd(ClassBuilder builder) {
    int flags = ClassFile.ACC_PRIVATE | ClassFile.ACC_STATIC | ClassFile.ACC_SYNTHETIC;
    expansions.forEach(
        each -> builder.withMethodBody(each.name(), each.type(), flags, each.body()));
  }

  private boolean hasWork(MethodModel method) {
    return method.code().stream()
        .flatMap(code -> code.elementStream())
        .anyMatch(element ->
            element instanceof InvokeDynamicInstruction call && bodyOf(call).isPresent());
  }

  private void replace(CodeBuilder code, CodeElement element) {
    if (!(element instanceof InvokeDynamicInstruction call && bodyOf(call).isPresent())) {
      code.with(element);
      return;
    }
    String name = call.name().stringValue() + "$" + expansions.size();
    expansions.add(new Expansion(name, call.typeSymbol(), bodyOf(call).orElseThrow()));
    code.invokestatic(self, name, call.typeSymbol(), model.flags().has(AccessFlag.INTERFACE));
  }

  private Optional<Consumer<CodeBuilder>> bodyOf(InvokeDynamicInstruction call) {
    ClassDesc bootstrap = call.bootstrapMethod().owner();
    if (bootstrap.equals(SWITCHES) && switchesOnClasses(call)) {
      return Optional.of(code -> firstMatch(code, call));
    }
    if (bootstrap.equals(RECORDS) && call.name().equalsString("equals")) {
      return Optional.of(this::compareComponents);
    }
    if (bootstrap.equals(RECORDS) && call.name().equalsString("hashCode")) {
      return Optional.of(this::hashComponents);
    }
    return Optional.empty();
  }

  /** Switches with constants or primitives among their cases are rare, and are left to the JVM. */
  private static boolean switchesOnClasses(InvokeDynamicInstruction call) {
    return !call.typeSymbol().parameterType(0).isPrimitive()
        && call.bootstrapArgs().stream()
            .allMatch(label -> label instanceof ClassDesc type && !type.isPrimitive());
  }

  /**
   * {@code (value, firstCase)}: -1 for null, or the first matching case, or the number of cases.
   */
  private static void firstMatch(CodeBuilder code, InvokeDynamicInstruction call) {
    Label isPresent = code.newLabel();
    code.aload(0).ifnonnull(isPresent).iconst_m1().ireturn().labelBinding(isPresent);
    int cases = call.bootstrapArgs().size();
    for (int index = 0; index < cases; index++) {
      Label next = code.newLabel();
      code.aload(0).instanceOf((ClassDesc) call.bootstrapArgs().get(index)).ifeq(next);
      code.iload(1).loadConstant(index).if_icmpgt(next);
      code.loadConstant(index).ireturn().labelBinding(next);
    }
    code.loadConstant(cases).ireturn();
  }

  /** {@code (record, other)}, as {@link Record#equals} specifies. */
  private void compareComponents(CodeBuilder code) {
    Label equal = code.newLabel();
    Label different = code.newLabel();
    code.aload(0).aload(1).if_acmpeq(equal);
    code.aload(1).instanceOf(self).ifeq(different);
    code.aload(1).checkcast(self).astore(2);
    for (FieldModel field : components()) {
      ClassDesc type = field.fieldTypeSymbol();
      code.aload(0).getfield(self, field.fieldName().stringValue(), type);
      code.aload(2).getfield(self, field.fieldName().stringValue(), type);
      if (type.isPrimitive()) {
        code.invokestatic(wrapper(type), "compare", MethodTypeDesc.of(CD_int, type, type));
        code.ifne(different);
      } else {
        code.invokestatic(OBJECTS, "equals", MethodTypeDesc.of(CD_boolean, CD_Object, CD_Object));
        code.ifeq(different);
      }
    }
    code.labelBinding(equal).iconst_1().ireturn();
    code.labelBinding(different).iconst_0().ireturn();
  }

  /** The same sum as the JDK's, so that hash tables keep their order. */
  private void hashComponents(CodeBuilder code) {
    code.iconst_0();
    for (FieldModel field : components()) {
      ClassDesc type = field.fieldTypeSymbol();
      code.loadConstant(31).imul().aload(0).getfield(self, field.fieldName().stringValue(), type);
      if (type.isPrimitive()) {
        code.invokestatic(wrapper(type), "hashCode", MethodTypeDesc.of(CD_int, type));
      } else {
        code.invokestatic(OBJECTS, "hashCode", MethodTypeDesc.of(CD_int, CD_Object));
      }
      code.iadd();
    }
    code.ireturn();
  }

  private List<FieldModel> components() {
    return model.fields().stream().filter(field -> !field.flags().has(AccessFlag.STATIC)).toList();
  }

  private static ClassDesc wrapper(ClassDesc primitive) {
    Class<?> type = Class.forPrimitiveName(primitive.displayName());
    return MethodType.methodType(type).wrap().returnType().describeConstable().orElseThrow();
  }
}
