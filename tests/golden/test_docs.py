"""The docs' links."""

import re
import unittest
from pathlib import Path

from program import ROOT


def prose_of(page: Path) -> str:
    return re.sub(r"^```.*?^```", "", page.read_text(encoding="utf-8"), flags=re.M | re.S)


def anchors_in(page: Path) -> set[str]:
    headings = re.findall(r"^#+ (.*)", prose_of(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


class Docs(unittest.TestCase):
    def test_every_link_leads_somewhere_and_the_readme_leads_to_every_page(self) -> None:
        pages = sorted((ROOT / "docs").rglob("*.md"))
        broken = []
        for page in [*ROOT.glob("*.md"), *pages]:
            for path, anchor in re.findall(r'(?:\]\(|src=")([\w./-]*)(?:#([\w-]+))?[)"]', prose_of(page)):
                target = page.parent / path if path else page
                if not target.exists() or (anchor and anchor not in anchors_in(target)):
                    broken.append(f"{page.name}: {path}#{anchor}")
        self.assertEqual(broken, [])
        readme = prose_of(ROOT / "README.md")
        self.assertEqual([page.name for page in pages if f"({page.relative_to(ROOT)})" not in readme], [])
