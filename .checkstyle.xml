<?xml version="1.0"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN" "https://checkstyle.org/dtds/configuration_1_3.dtd">
<!-- Layout is the formatter's job. These rules keep files small and code plain. -->
<module name="Checker">
  <property name="fileExtensions" value="java"/>
  <module name="FileLength"><property name="max" value="320"/></module>
  <module name="TreeWalker">
    <module name="AvoidStarImport"/>
    <module name="ConstantName"/>
    <module name="CyclomaticComplexity"><property name="max" value="15"/></module>
    <module name="EmptyCatchBlock"/>
    <module name="EqualsHashCode"/>
    <module name="FallThrough"/>
    <module name="FinalClass"/>
    <module name="IllegalType">
      <property name="illegalClassNames" value="Hashtable, Vector, java.util.Hashtable, java.util.Vector"/>
    </module>
    <module name="MethodLength"><property name="max" value="60"/></module>
    <module name="MethodName"/>
    <module name="MissingJavadocType"/>
    <module name="MultipleVariableDeclarations"/>
    <module name="NeedBraces"/>
    <module name="OneTopLevelClass"/>
    <module name="ParameterNumber"/>
    <module name="SimplifyBooleanExpression"/>
    <module name="StringLiteralEquality"/>
    <module name="TypeName"/>
    <module name="UnusedImports"/>
    <module name="UnusedLocalVariable"/>
  </module>
</module>
