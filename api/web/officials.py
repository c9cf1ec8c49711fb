"""The referee's console and the commissioner's desk."""

from fastapi import APIRouter

router = APIRouter()
