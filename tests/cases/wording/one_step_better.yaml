format: 2
id: t
rules:
  Degree: {rows: {failure: Failure, success: Success, critical: Critical success}}
  natural_20: {inputs: [{degree: Degree}], value: "shift(degree, 1)"}
