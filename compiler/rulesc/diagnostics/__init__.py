"""Faults in the rules: where they are, and what to tell the editor."""

from .record import Diagnostic, Fault, Note, Report, SourceFile, Span, error
from .suggest import closest, did_you_mean, listing

__all__ = ["Diagnostic", "Fault", "Note", "Report", "SourceFile", "Span", "closest", "did_you_mean", "error", "listing"]
