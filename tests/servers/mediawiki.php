<?php
// Adds the revisions on standard input, one JSON object a line, to the page named first. Prints their ids.
// Unlike importDump.php it keeps ids and authors, and does a thousand revisions in about a second.

use MediaWiki\MediaWikiServices;
use MediaWiki\Revision\MutableRevisionRecord;
use MediaWiki\User\UserIdentityValue;

require_once getenv('MW_INSTALL_PATH') . '/maintenance/Maintenance.php';

class AddRevisions extends Maintenance {
	public function __construct() {
		parent::__construct();
		$this->addArg('title', 'The page');
	}

	public function execute() {
		$services = MediaWikiServices::getInstance();
		$database = $this->getDB(DB_PRIMARY);
		$this->beginTransaction($database, __METHOD__);
		$title = Title::newFromText($this->getArg(0));
		$page = $services->getWikiPageFactory()->newFromTitle($title);
		$parent = $page->getLatest() ?: 0;
		$pageId = $page->getId() ?: $page->insertOn($database);
		$title->resetArticleID($pageId);
		while ($line = fgets(STDIN)) {
			$edit = json_decode($line, true);
			$revision = new MutableRevisionRecord($title);
			if ($edit['id']) $revision->setId($edit['id']);
			$revision->setPageId($pageId)->setParentId($parent);
			$revision->setTimestamp(wfTimestamp(TS_MW, $edit['time'] ?? 0));
			$revision->setUser($this->author($edit['user'], $edit['bot']));
			$revision->setComment(CommentStoreComment::newUnsavedComment($edit['comment']));
			$revision->setMinorEdit($edit['minor'])->setVisibility($edit['hidden'] ? 1 : 0);
			$revision->setContent('main', new WikitextContent($edit['text']));
			$saved = $services->getRevisionStore()->insertRevisionOn($revision, $database);
			$parent = $saved->getId();
			if ($edit['tags']) ChangeTags::addTags($edit['tags'], null, $parent);
			echo "$parent\n";
		}
		$page->updateRevisionOn($database, $saved);
		$this->commitTransaction($database, __METHOD__);
	}

	private function author($name, $bot) {
		$services = MediaWikiServices::getInstance();
		$user = $services->getUserFactory()->newFromName($name, 'usable');
		if (!$user) {
			$isAddress = $services->getUserNameUtils()->isIP($name);
			return new UserIdentityValue(0, $isAddress ? $name : "imported>$name");
		}
		if (!$user->getId()) $user->addToDatabase();
		if ($bot) $services->getUserGroupManager()->addUserToGroup($user, 'bot');
		return $user;
	}
}

$maintClass = AddRevisions::class;
require_once RUN_MAINTENANCE_IF_MAIN;
